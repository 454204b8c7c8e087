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
export const REGISTER = `mutation ($eventId: ID!, $tierId: ID, $accessCode: String) {
  register(eventId: $eventId, tierId: $tierId, accessCode: $accessCode) { ${REGISTRATION} } }`;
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

export const DUPLICATE_EVENT =
  'mutation ($id: ID!, $input: DuplicateEventInput) { duplicateEvent(id: $id, input: $input) { id } }';
export const CANCEL_EVENT =
  'mutation ($id: ID!, $message: String) { cancelEvent(id: $id, message: $message) { id } }';
export const DELETE_EVENT = 'mutation ($id: ID!) { deleteEvent(id: $id) { id } }';
export const RESTORE_EVENT = `mutation ($id: ID!) { restoreEvent(id: $id) { ${EVENT} } }`;
export const TEAM_TASKS = 'query ($eventId: ID!) { teamTasks(eventId: $eventId) { label } }';
export const EVENT_HISTORY = `query ($eventId: ID!) {
  eventHistory(eventId: $eventId) { total items { summary actor { id } fields { label before after } } }
}`;

export const INVITE_TEAM_MEMBER = `mutation ($eventId: ID!, $email: String!, $input: TeamMemberInput!) {
  inviteTeamMember(eventId: $eventId, email: $email, input: $input) { id }
}`;
export const INVITE_GUESTS =
  'mutation ($eventId: ID!, $emails: [String!]!) { inviteGuests(eventId: $eventId, emails: $emails) { id } }';
export const REVOKE_TEAM_INVITATION = 'mutation ($id: ID!) { revokeTeamInvitation(id: $id) { id } }';
export const REVOKE_GUEST_INVITATION = 'mutation ($id: ID!) { revokeGuestInvitation(id: $id) { id } }';
export const MY_INVITATIONS = '{ myInvitations { id } }';
export const ACCEPT_INVITATION = 'mutation ($id: ID!) { acceptInvitation(id: $id) { id } }';
export const DECLINE_INVITATION = 'mutation ($id: ID!) { declineInvitation(id: $id) }';
export const UPDATE_TEAM_MEMBER =
  'mutation ($id: ID!, $input: TeamMemberInput!) { updateTeamMember(id: $id, input: $input) { areas notes } }';
export const REMOVE_TEAM_MEMBER = 'mutation ($id: ID!) { removeTeamMember(id: $id) { id } }';
export const TRANSFER_EVENT = 'mutation ($id: ID!) { transferEvent(teamMemberId: $id) { id } }';

export const REQUEST_ROLE =
  'mutation ($justification: String!) { requestOrganizerRole(justification: $justification) { id } }';
export const REVIEW_ROLE_REQUEST = `mutation ($id: ID!, $isApproved: Boolean!, $notes: String) {
  reviewRoleRequest(id: $id, isApproved: $isApproved, notes: $notes) { id }
}`;

export const CREATE_TIER =
  'mutation ($eventId: ID!, $input: CreateTierInput!) { createTier(eventId: $eventId, input: $input) { tiers { id } } }';
export const UPDATE_TIER =
  'mutation ($id: ID!, $input: UpdateTierInput!) { updateTier(id: $id, input: $input) { id } }';
export const DELETE_TIER = 'mutation ($id: ID!) { deleteTier(id: $id) { id } }';
export const CHANGE_TIER =
  'mutation ($id: ID!, $tierId: ID!) { changeTier(registrationId: $id, tierId: $tierId) { id } }';
export const OFFER_SEAT = 'mutation ($id: ID!) { offerSeat(registrationId: $id) { id } }';
export const SELECT_CANDIDATE = 'mutation ($id: ID!) { selectCandidate(registrationId: $id) { id } }';
export const WAITLIST_CANDIDATE = 'mutation ($id: ID!) { waitlistCandidate(registrationId: $id) { id } }';
export const DRAW_LOTTERY = 'mutation ($eventId: ID!) { drawLottery(eventId: $eventId) { id } }';
