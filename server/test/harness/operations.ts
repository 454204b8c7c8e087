export const SIGN_UP = 'mutation ($input: SignUpInput!) { signUp(input: $input) }';
export const VERIFY_EMAIL =
  'mutation ($token: String!) { verifyEmail(token: $token) { accessToken user { id email displayName } } }';
export const SIGN_IN = `mutation ($email: String!, $password: String!, $code: String) {
  signIn(email: $email, password: $password, code: $code) { accessToken expiresInSeconds user { id email roles } }
}`;

const EVENT =
  'id version revision title description location eventDate status displayStatus availability currentParticipants';
export const CREATE_EVENT = `mutation ($input: CreateEventInput!) { createEvent(input: $input) { ${EVENT} } }`;
export const UPDATE_EVENT = `mutation ($id: ID!, $input: UpdateEventInput!) { updateEvent(id: $id, input: $input) { ${EVENT} } }`;
export const READ_EVENT = `query ($id: ID!) { event(id: $id) { ${EVENT} } }`;

const REGISTRATION = 'id status pendingReason holdUntil waitingPosition';
export const REGISTER = `mutation ($eventId: ID!) { register(eventId: $eventId) { ${REGISTRATION} } }`;
export const CANCEL = `mutation ($id: ID!) { cancelRegistration(id: $id) { ${REGISTRATION} } }`;
export const ACCEPT = `mutation ($id: ID!) { acceptSeatOffer(registrationId: $id) { ${REGISTRATION} } }`;
export const REGISTRATIONS = `query ($id: ID!) { event(id: $id) { registrations { ${REGISTRATION} user { id } } } }`;

export const CREATE_CHARACTER = `mutation ($eventId: ID!, $input: CreateCharacterInput!) {
  createCharacter(eventId: $eventId, input: $input) { id version name secrets isPublic }
}`;
export const UPDATE_CHARACTER = `mutation ($id: ID!, $input: UpdateCharacterInput!) {
  updateCharacter(id: $id, input: $input) { id version name background secrets }
}`;
export const DELETE_CHARACTER = 'mutation ($id: ID!) { deleteCharacter(id: $id) { characters { id } } }';
export const CREATE_INTRIGUE = `mutation ($eventId: ID!, $input: CreateIntrigueInput!) {
  createIntrigue(eventId: $eventId, input: $input) { id version characters { id } parts { text } }
}`;
export const UPDATE_INTRIGUE = `mutation ($id: ID!, $input: UpdateIntrigueInput!) {
  updateIntrigue(id: $id, input: $input) { id version title parts { text } }
}`;
export const DELETE_INTRIGUE = 'mutation ($id: ID!) { deleteIntrigue(id: $id) { intrigues { id } } }';
export const ASSIGN = `mutation ($characterId: ID!, $registrationId: ID) {
  assignCharacter(characterId: $characterId, registrationId: $registrationId) { id }
}`;
export const PUBLISH = 'mutation ($eventId: ID!) { publishSheets(eventId: $eventId) { id } }';
export const SEND = `mutation ($input: SendCommunicationInput!) {
  sendCommunication(input: $input) { id subject recipientCount }
}`;

export const MARK_SHEET_READ = 'mutation ($id: ID!) { markSheetRead(id: $id) { isRead } }';
export const RATE =
  'mutation ($eventId: ID!, $input: RateEventInput!) { rateEvent(eventId: $eventId, input: $input) { id } }';
export const UPDATE_PROFILE =
  'mutation ($input: UpdateProfileInput!) { updateProfile(input: $input) { id } }';
export const WRITE_TO_CONTACT =
  'mutation ($userId: ID!, $content: String!) { writeToContact(userId: $userId, content: $content) { id } }';
export const WRITE_TO_TEAM =
  'mutation ($eventId: ID!, $content: String!) { writeToTeam(eventId: $eventId, content: $content) { id } }';
export const REPLY =
  'mutation ($id: ID!, $content: String!) { reply(conversationId: $id, content: $content) { id } }';
export const MARK_CONVERSATION_READ =
  'mutation ($id: ID!) { markConversationRead(id: $id) { conversations } }';
