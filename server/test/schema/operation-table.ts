import { randomUUID } from 'node:crypto';
import * as op from '../harness/operations.js';
import { ADMIN_OPERATIONS } from './admin-operation-table.js';
import { CASTING_OPERATIONS } from './casting-operation-table.js';
import { PAYMENTS_OPERATIONS } from './payments-operation-table.js';
import { byName, row } from './rows.js';
import {
  ADMINS,
  EVERYONE,
  FULL_RIGHTS,
  NARROWED,
  OWNERS,
  SELF,
  SIGNED_IN,
  STORY_WRITERS,
  WHOLE_TEAM,
} from './world.js';

const STORY_READERS = ['gameMaster', ...STORY_WRITERS];
const SENDERS = ['messagesOrganizer', ...FULL_RIGHTS];
const MESSAGE_READERS = ['gameMaster', ...SENDERS];
const EDITORS = [...NARROWED, ...FULL_RIGHTS];
const HOSTS = ['participantsOrganizer', ...FULL_RIGHTS];
const CORRESPONDENTS = ['player', 'messagesOrganizer', 'organizer', 'owner'];

const account = { firstName: 'Idir', lastName: 'Benali', email: 'idir@example.org', password: 'court' };
const message = { subject: 'Accès', content: 'Par le portail.' };
const WRONG_STATE = { thenRefused: 'INVALID_STATE' };
const NOBODY = randomUUID();

const sessionOnly = (allowed, call, thenRefused?) => row(allowed, call, { thenRefused, isSessionOnly: true });
const needsPassword = (call) => sessionOnly(SIGNED_IN, `mutation { ${call} }`, 'VALIDATION');
const aboutNobody = (name) =>
  row(SIGNED_IN, `mutation { ${name}(userId: "${NOBODY}") { id } }`, { thenRefused: 'NOT_FOUND' });

const SPENDS = { spendsPaperwork: true };
const NOT_FOUND = { thenRefused: 'NOT_FOUND' };
const SELF_OR_HOSTS = [...SELF, ...HOSTS];
const TREASURERS = ['moneyOrganizer', ...FULL_RIGHTS];
const person = { firstName: 'Léa', lastName: 'Perrin', birthDate: '2015-01-01' };
const question = { kind: 'SHORT_TEXT', label: 'Ville' };
const titleOf = ({ eventId }) => ({ eventId, input: { task: 'TITLE' } });
const theProposal = ({ proposalId: id }) => ({ id });
const theReveal = ({ documentId: id, characterId }) => ({ id, characterIds: [characterId] });
const revealed = (_app, owner, world) => owner.call('revealDocument', theReveal(world)).then(() => world);
const option = () => ({ name: randomUUID(), priceCents: 0 });

const AT_EVENT = { desk: 'event' };
const AT_PLATFORM = { desk: 'platform' };
const theDesk = ({ eventId }) => ({ eventId });
const toEveryone = ({ eventId }) => ({
  input: { ...message, eventId, recipientType: eventId ? 'PARTICIPANTS' : 'ALL_USERS' },
});
const template = { title: 'Accès', type: 'OTHER', content: 'Par là.' };

/** Each of these rows twice: at an event's desk, and at the platform's, which is for admins. */
const atBothDesks = (rows) =>
  Object.fromEntries(
    Object.entries(rows).flatMap(([name, [allowed, args, options]]) => [
      [name, [allowed, args, { ...options, ...AT_EVENT }]],
      [`${name} for the platform`, [ADMINS, args, { ...options, ...AT_PLATFORM }]],
    ]),
  );

export const OPERATIONS = {
  ...ADMIN_OPERATIONS,
  ...CASTING_OPERATIONS,
  ...PAYMENTS_OPERATIONS,

  site: row(EVERYONE, '{ site { isDemo } }'),
  faq: row(EVERYONE, '{ faq { id } }'),
  contactFormToken: row(EVERYONE, '{ contactFormToken }'),
  sendContactMessage: row(
    EVERYONE,
    'mutation { sendContactMessage(input: { formToken: "", email: "", message: "" }) }',
    {
      thenRefused: 'VALIDATION',
    },
  ),

  me: row(EVERYONE, '{ me { id } }'),
  signUp: sessionOnly(EVERYONE, () => [op.SIGN_UP, { input: account }], 'VALIDATION'),
  resendVerification: sessionOnly(EVERYONE, 'mutation { resendVerification(email: "personne@example.org") }'),
  verifyEmail: sessionOnly(EVERYONE, () => [op.VERIFY_EMAIL, { token: 'x' }], 'INVALID_LINK'),
  signIn: sessionOnly(
    EVERYONE,
    () => [op.SIGN_IN, { email: `${randomUUID()}@example.org`, password: 'x' }],
    'INVALID_CREDENTIALS',
  ),
  refreshSession: sessionOnly(EVERYONE, 'mutation { refreshSession { accessToken } }'),
  signOut: sessionOnly(EVERYONE, 'mutation { signOut }'),
  createFirstSuperadmin: sessionOnly(
    EVERYONE,
    () => [
      'mutation ($input: SignUpInput!) { createFirstSuperadmin(token: "x", input: $input) { accessToken } }',
      { input: account },
    ],
    'VALIDATION',
  ),
  requestPasswordReset: sessionOnly(
    EVERYONE,
    'mutation { requestPasswordReset(email: "personne@example.org") }',
  ),
  isResetLinkValid: sessionOnly(EVERYONE, '{ isResetLinkValid(token: "x") }'),
  resetPassword: sessionOnly(
    EVERYONE,
    'mutation { resetPassword(token: "x", newPassword: "x") }',
    'INVALID_LINK',
  ),
  confirmEmailChange: sessionOnly(EVERYONE, 'mutation { confirmEmailChange(token: "x") }', 'INVALID_LINK'),

  account: sessionOnly(SIGNED_IN, '{ account { id } }'),
  endSession: sessionOnly(SIGNED_IN, 'mutation { endSession(id: "x") { id } }'),
  endOtherSessions: sessionOnly(SIGNED_IN, 'mutation { endOtherSessions { id } }'),
  confirmSecondFactor: sessionOnly(
    SIGNED_IN,
    'mutation { confirmSecondFactor(code: "1") { codes } }',
    'INVALID_STATE',
  ),
  revokeApiToken: sessionOnly(SIGNED_IN, 'mutation { revokeApiToken(id: "x") { id } }'),
  setMutedMailTopics: sessionOnly(SIGNED_IN, 'mutation { setMutedMailTopics(topics: []) { id } }'),
  setSmsConsent: sessionOnly(SIGNED_IN, 'mutation { setSmsConsent(isGiven: false) { id } }'),
  changePassword: needsPassword('changePassword(password: "x", newPassword: "x") { id }'),
  requestEmailChange: needsPassword('requestEmailChange(password: "x", newEmail: "x") { id }'),
  deactivateAccount: needsPassword('deactivateAccount(password: "x")'),
  startSecondFactor: needsPassword('startSecondFactor(password: "x") { secret }'),
  renewRecoveryCodes: needsPassword('renewRecoveryCodes(password: "x", code: "1") { codes }'),
  disableSecondFactor: needsPassword('disableSecondFactor(password: "x", code: "1") { id }'),
  createApiToken: needsPassword('createApiToken(password: "x", input: { name: "x" }) { secret }'),
  exportMyData: needsPassword('exportMyData(password: "x")'),
  deleteAccount: needsPassword('deleteAccount(password: "x")'),

  updateProfile: row(SIGNED_IN, () => [op.UPDATE_PROFILE, { input: {} }]),
  removeAvatar: row(SIGNED_IN, 'mutation { removeAvatar { id } }'),
  people: row(SIGNED_IN, '{ people(search: "maud") { id } }'),
  contacts: row(SIGNED_IN, '{ contacts(state: CONTACT) { total } }'),
  contact: row(SIGNED_IN, '{ contact(userId: "x") { id } }'),
  requestContact: aboutNobody('requestContact'),
  acceptContact: aboutNobody('acceptContact'),
  removeContact: aboutNobody('removeContact'),
  blockUser: aboutNobody('blockUser'),
  unblockUser: aboutNobody('unblockUser'),

  unread: row(SIGNED_IN, '{ unread { id } }'),
  notifications: row(SIGNED_IN, '{ notifications { total } }'),
  markNotificationsRead: row(SIGNED_IN, 'mutation { markNotificationsRead { id } }'),
  announcements: row(SIGNED_IN, '{ announcements { total } }'),
  markAnnouncementsRead: row(SIGNED_IN, 'mutation { markAnnouncementsRead { id } }'),
  conversations: row(SIGNED_IN, '{ conversations { total } }'),
  conversation: row(SIGNED_IN, '{ conversation(id: "x") { id } }'),
  writeToContact: row(SIGNED_IN, () => [op.WRITE_TO_CONTACT, { userId: NOBODY, content: 'x' }], {
    thenRefused: 'NOT_FOUND',
  }),
  writeToTeam: row(SIGNED_IN, ({ eventId }) => [op.WRITE_TO_TEAM, { eventId, content: 'x' }]),
  reply: row(CORRESPONDENTS, ({ conversationId: id }) => [op.REPLY, { id, content: 'x' }], {
    deniedAs: 'NOT_FOUND',
  }),
  markConversationRead: row(CORRESPONDENTS, ({ conversationId: id }) => [op.MARK_CONVERSATION_READ, { id }], {
    deniedAs: 'NOT_FOUND',
  }),
  playerDashboard: row(SIGNED_IN, '{ playerDashboard { contactCount } }'),

  event: row(EVERYONE, () => [op.READ_EVENT, { id: NOBODY }]),
  events: row(EVERYONE, '{ events { total } }'),
  eventTags: row(EVERYONE, '{ eventTags }'),
  eventCreation: row(EVERYONE, '{ eventCreation { refusal } }'),
  createEvent: row(['otherOwner', ...NARROWED, ...FULL_RIGHTS], () => [
    op.CREATE_EVENT,
    { input: { title: 'Nouveau' } },
  ]),
  updateEvent: row(EDITORS, ({ eventId: id }) => [op.UPDATE_EVENT, { id, input: { title: 'Renommé' } }]),
  rateEvent: row(['player', 'otherPlayer'], ({ eventId }) => [op.RATE, { eventId, input: { score: 4 } }], {
    thenRefused: 'INVALID_STATE',
  }),

  duplicateEvent: row(STORY_WRITERS, ({ eventId: id }) => [op.DUPLICATE_EVENT, { id }]),
  cancelEvent: row(EDITORS, ({ eventId: id }) => [op.CANCEL_EVENT, { id, message: '\0' }], {
    thenRefused: 'VALIDATION',
  }),
  removeEventCover: row(EDITORS, ({ eventId }) => [`mutation { removeEventCover(id: "${eventId}") { id } }`]),
  deleteEvent: row(OWNERS, ({ eventId: id }) => [op.DELETE_EVENT, { id }], { thenRefused: 'INVALID_STATE' }),
  restoreEvent: row(OWNERS, ({ eventId: id }) => [op.RESTORE_EVENT, { id }], {
    deniedAs: 'NOT_FOUND',
    spendsWorld: true,
    isDeleted: true,
  }),
  deletedEvents: row(SIGNED_IN, '{ deletedEvents { id } }'),
  teamTasks: row(WHOLE_TEAM, ({ eventId }) => [op.TEAM_TASKS, { eventId }]),
  eventHistory: row(EDITORS, ({ eventId }) => [op.EVENT_HISTORY, { eventId }]),
  renewCalendarFeed: sessionOnly(SIGNED_IN, 'mutation { renewCalendarFeed { id } }'),
  revokeCalendarFeed: sessionOnly(SIGNED_IN, 'mutation { revokeCalendarFeed { id } }'),

  inviteTeamMember: row(OWNERS, ({ eventId }) => [
    op.INVITE_TEAM_MEMBER,
    { eventId, email: 'idir@example.org', input: { role: 'ORGANIZER' } },
  ]),
  inviteGuests: row(HOSTS, ({ eventId }) => [op.INVITE_GUESTS, { eventId, emails: ['idir@example.org'] }]),
  revokeTeamInvitation: row(OWNERS, ({ teamInvitationId: id }) => [op.REVOKE_TEAM_INVITATION, { id }], {
    spendsWorld: true,
  }),
  revokeGuestInvitation: row(HOSTS, ({ guestInvitationId: id }) => [op.REVOKE_GUEST_INVITATION, { id }], {
    spendsWorld: true,
  }),
  myInvitations: row(SIGNED_IN, op.MY_INVITATIONS),
  acceptInvitation: row(['candidate'], ({ teamInvitationId: id }) => [op.ACCEPT_INVITATION, { id }], {
    deniedAs: 'NOT_FOUND',
  }),
  declineInvitation: row(['candidate'], ({ teamInvitationId: id }) => [op.DECLINE_INVITATION, { id }], {
    deniedAs: 'NOT_FOUND',
  }),
  updateTeamMember: row(OWNERS, ({ gameMasterId: id }) => [
    op.UPDATE_TEAM_MEMBER,
    { id, input: { role: 'GAME_MASTER' } },
  ]),
  removeTeamMember: row(
    ['gameMaster', ...OWNERS],
    ({ gameMasterId: id }) => [op.REMOVE_TEAM_MEMBER, { id }],
    { spendsWorld: true },
  ),
  transferEvent: row(OWNERS, ({ organizerId: id }) => [op.TRANSFER_EVENT, { id }], { spendsWorld: true }),

  myRoleRequest: row(SIGNED_IN, '{ myRoleRequest { id } }'),
  requestOrganizerRole: sessionOnly(SIGNED_IN, () => [op.REQUEST_ROLE, { justification: '' }], 'VALIDATION'),

  myRegistrations: row(SIGNED_IN, '{ myRegistrations { total } }'),
  register: row(SIGNED_IN, ({ eventId }) => [op.REGISTER, { eventId }]),
  cancelRegistration: row([...SELF, 'participantsOrganizer', ...FULL_RIGHTS], ({ registrationId: id }) => [
    op.CANCEL,
    { id },
  ]),
  acceptSeatOffer: row(SELF, ({ registrationId: id }) => [op.ACCEPT, { id }]),

  offerSeat: row(HOSTS, ({ registrationId: id }) => [op.OFFER_SEAT, { id }], WRONG_STATE),
  selectCandidate: row(HOSTS, ({ registrationId: id }) => [op.SELECT_CANDIDATE, { id }], WRONG_STATE),
  waitlistCandidate: row(HOSTS, ({ registrationId: id }) => [op.WAITLIST_CANDIDATE, { id }], WRONG_STATE),
  drawLottery: row(HOSTS, ({ eventId }) => [op.DRAW_LOTTERY, { eventId }], WRONG_STATE),
  changeTier: row(HOSTS, ({ registrationId: id, tierId }) => [op.CHANGE_TIER, { id, tierId }]),
  createTier: row(HOSTS, ({ eventId }) => [
    op.CREATE_TIER,
    { eventId, input: { name: randomUUID(), priceCents: 0 } },
  ]),
  updateTier: row(HOSTS, ({ tierId: id }) => [op.UPDATE_TIER, { id, input: { quota: 5 } }]),
  deleteTier: row(HOSTS, ({ tierId: id }) => [op.DELETE_TIER, { id }], { deletesFrom: 'tiers' }),

  ...byName({
    registration: [SIGNED_IN, { id: NOBODY }],
    waitTogether: [SELF, ({ registrationId }) => ({ registrationId, isOn: false })],
    seatRegistrations: [HOSTS, ({ eventId }) => ({ eventId, ids: [] })],
    cancelRegistrations: [HOSTS, ({ eventId, registrationId }) => ({ eventId, ids: [registrationId] })],
    createOption: [HOSTS, ({ eventId }) => ({ eventId, input: option() })],
    updateOption: [HOSTS, ({ optionId: id }) => ({ id, input: option() })],
    deleteOption: [HOSTS, ({ optionId: id }) => ({ id }), SPENDS],
    chooseOptions: [
      SELF_OR_HOSTS,
      ({ registrationId, optionId }) => ({ registrationId, choices: [{ optionId, quantity: 1 }] }),
    ],
    addLedgerLine: [
      TREASURERS,
      ({ registrationId }) => ({
        registrationId,
        input: { kind: 'PAYMENT', amountCents: 1, method: 'CASH' },
      }),
    ],
    reverseLedgerLine: [TREASURERS, ({ lineId: id }) => ({ id })],

    createQuestion: [HOSTS, ({ eventId }) => ({ eventId, input: question })],
    updateQuestion: [HOSTS, ({ questionId: id }) => ({ id, input: question })],
    moveQuestion: [HOSTS, ({ questionId: id }) => ({ id, index: 0 })],
    deleteQuestion: [HOSTS, ({ questionId: id }) => ({ id }), SPENDS],
    restoreQuestion: [HOSTS, ({ questionId: id }) => ({ id })],
    addStarterSet: [HOSTS, ({ eventId }) => ({ eventId, set: 'PHOTO' })],
    saveAnswers: [
      SELF_OR_HOSTS,
      ({ registrationId, questionId }) => ({ registrationId, answers: [{ questionId, values: ['Brest'] }] }),
    ],

    myChildren: [SIGNED_IN, {}],
    addChild: [SIGNED_IN, { input: { ...person, firstName: '' } }, { thenRefused: 'VALIDATION' }],
    updateChild: [SIGNED_IN, { id: NOBODY, input: person }, NOT_FOUND],
    removeChild: [SIGNED_IN, { id: NOBODY }, { ...NOT_FOUND, isSessionOnly: true }],
    guardianRequest: [EVERYONE, { token: 'x' }],
    giveGuardianConsent: [EVERYONE, { token: 'x', input: { name: 'x' } }, { thenRefused: 'INVALID_LINK' }],
    requestGuardianConsent: [
      SELF_OR_HOSTS,
      ({ registrationId }) => ({ registrationId, email: 'idir@example.org' }),
      WRONG_STATE,
    ],
    recordGuardianConsent: [
      HOSTS,
      ({ registrationId }) => ({ registrationId, input: { name: 'x' } }),
      WRONG_STATE,
    ],

    addParticipants: [
      HOSTS,
      ({ eventId }) => ({
        eventId,
        people: [{ ...person, firstName: randomUUID() }],
        overflow: 'WAITING_LIST',
      }),
    ],
    updateUnclaimed: [HOSTS, ({ registrationId }) => ({ registrationId, input: person }), WRONG_STATE],
    inviteToClaim: [HOSTS, ({ eventId }) => ({ eventId, ids: [] })],
    myClaims: [SIGNED_IN, {}],
    acceptClaim: [SIGNED_IN, { id: NOBODY }, NOT_FOUND],
    forwardClaim: [SIGNED_IN, { id: NOBODY, email: 'idir@example.org' }, NOT_FOUND],
    declineClaim: [SIGNED_IN, { id: NOBODY }, NOT_FOUND],
    createTeamColumn: [HOSTS, ({ eventId }) => ({ eventId, name: randomUUID(), isRequirement: true })],
    renameTeamColumn: [HOSTS, ({ columnId: id }) => ({ id, name: 'Dortoir' })],
    deleteTeamColumn: [HOSTS, ({ columnId: id }) => ({ id }), SPENDS],
    setTeamValues: [
      HOSTS,
      ({ columnId, registrationId }) => ({ columnId, ids: [registrationId], text: 'B' }),
    ],
    addRegistrationNote: [HOSTS, ({ registrationId }) => ({ registrationId, text: 'x' })],
    deleteRegistrationNote: [HOSTS, ({ noteId: id }) => ({ id }), SPENDS],
    checkIn: [WHOLE_TEAM, ({ eventId, registrationId }) => ({ eventId, registrationId })],
    undoCheckIn: [WHOLE_TEAM, ({ registrationId }) => ({ registrationId })],

    createFaction: [STORY_WRITERS, ({ eventId }) => ({ eventId, input: { name: 'La Cour' } })],
    updateFaction: [STORY_WRITERS, ({ factionId: id }) => ({ id, input: { name: 'La Cour' } })],
    deleteFaction: [STORY_WRITERS, ({ factionId: id }) => ({ id }), { deletesFrom: 'factions' }],

    createRelationship: [
      STORY_WRITERS,
      ({ eventId, characterId, otherCharacterId }) => ({
        eventId,
        input: { characterAId: characterId, characterBId: otherCharacterId },
      }),
    ],
    updateRelationship: [STORY_WRITERS, ({ relationshipId: id }) => ({ id, input: { textA: 'Un ami.' } })],
    deleteRelationship: [
      STORY_WRITERS,
      ({ relationshipId: id }) => ({ id }),
      { deletesFrom: 'relationships' },
    ],

    character: [EVERYONE, { id: NOBODY }],
    intrigue: [STORY_READERS, ({ intrigueId: id }) => ({ id })],
    sheetPreview: [STORY_READERS, ({ characterId }) => ({ characterId })],
    textHistory: [STORY_READERS, ({ eventId, characterId: itemId }) => ({ eventId, itemId })],
    searchStory: [STORY_READERS, ({ eventId }) => ({ eventId, text: 'orme' })],
    storyFindings: [STORY_READERS, ({ eventId }) => ({ eventId })],
    storyTrash: [STORY_READERS, ({ eventId }) => ({ eventId })],
    restoreStoryItem: [STORY_WRITERS, ({ eventId, factionId: id }) => ({ eventId, id })],
    reorderStory: [
      STORY_WRITERS,
      ({ eventId, characterId, otherCharacterId }) => ({ eventId, ids: [otherCharacterId, characterId] }),
    ],
    deleteAttachment: [STORY_WRITERS, ({ attachmentId: id }) => ({ id }), { deletesFrom: 'story_files' }],
    updateUniverse: [STORY_WRITERS, ({ eventId }) => ({ eventId, input: { context: 'Hiver' } })],
    createStoryEntry: [
      STORY_WRITERS,
      ({ eventId }) => ({ eventId, input: { kind: 'TWIST', title: 'Aveu' } }),
    ],
    updateStoryEntry: [STORY_WRITERS, ({ entryId: id }) => ({ id, input: { title: 'Aveu' } })],
    deleteStoryEntry: [STORY_WRITERS, ({ entryId: id }) => ({ id }), { deletesFrom: 'story_entries' }],
    createGamePhase: [
      STORY_WRITERS,
      ({ eventId }) => ({ eventId, input: { title: 'Rite', startTime: '21:00', durationMinutes: 5 } }),
    ],
    updateGamePhase: [STORY_WRITERS, ({ phaseId: id }) => ({ id, input: { title: 'Rite' } })],
    deleteGamePhase: [STORY_WRITERS, ({ phaseId: id }) => ({ id }), { deletesFrom: 'game_phases' }],
    applyTimelineTemplate: [STORY_WRITERS, ({ eventId }) => ({ eventId })],
    createDocument: [STORY_WRITERS, ({ eventId }) => ({ eventId, input: { title: 'Plan' } })],
    updateDocument: [STORY_WRITERS, ({ documentId: id }) => ({ id, input: { title: 'Plan' } })],
    deleteDocument: [STORY_WRITERS, ({ documentId: id }) => ({ id }), { deletesFrom: 'documents' }],
    revealDocument: [STORY_READERS, theReveal, { sharedWorld: 'game' }],
    takeBackDocument: [STORY_READERS, theReveal, { sharedWorld: 'game', staged: revealed }],
    gameLog: [STORY_READERS, ({ eventId }) => ({ eventId })],
    addGameNote: [STORY_READERS, ({ eventId }) => ({ eventId, text: 'Pluie' }), { sharedWorld: 'game' }],
    // It is the owner's.
    deleteGameNote: [STORY_WRITERS, ({ gameNoteId: id }) => ({ id }), { sharedWorld: 'game', ...SPENDS }],
    endAssignment: [STORY_WRITERS, ({ assignmentId: id }) => ({ id })],
    withdrawSheets: [STORY_WRITERS, ({ eventId, characterId }) => ({ eventId, characterIds: [characterId] })],
    scheduleSheets: [STORY_WRITERS, ({ eventId }) => ({ eventId, at: '2100-01-01T00:00:00Z' })],
    cancelSheetRelease: [STORY_WRITERS, ({ releaseId: id }) => ({ id }), SPENDS],
    setWhoIsWhoOpen: [STORY_WRITERS, ({ eventId }) => ({ eventId, isOpen: true })],
    dismissFinding: [STORY_WRITERS, ({ eventId }) => ({ eventId, key: 'UNCAST' })],

    createMessageTemplate: [
      SENDERS,
      ({ eventId }) => ({ eventId, input: { title: 'Accès', content: 'Par là.' } }),
    ],
    updateMessageTemplate: [SENDERS, ({ templateId: id }) => ({ id, input: { title: 'Accès' } })],
    deleteMessageTemplate: [SENDERS, ({ templateId: id }) => ({ id }), { deletesFrom: 'message_templates' }],
    createReminder: [SENDERS, ({ eventId }) => ({ eventId, input: { message: 'Bientôt', daysBefore: 3 } })],
    updateReminder: [SENDERS, ({ reminderId: id }) => ({ id, input: { daysBefore: 2 } })],
    deleteReminder: [SENDERS, ({ reminderId: id }) => ({ id }), { deletesFrom: 'reminders' }],
    sendReminder: [SENDERS, ({ reminderId: id }) => ({ id })],
    reorderMessages: [SENDERS, ({ eventId, templateId }) => ({ eventId, ids: [templateId] })],

    ...atBothDesks({
      communications: [MESSAGE_READERS, theDesk],
      communication: [MESSAGE_READERS, ({ draftId: id }) => ({ id })],
      deliveries: [MESSAGE_READERS, ({ sentId }) => ({ communicationId: sentId })],
      campaigns: [MESSAGE_READERS, theDesk],
      communicationDesk: [MESSAGE_READERS, theDesk],
      platformTemplates: [MESSAGE_READERS, theDesk],
      addressBook: [SENDERS, theDesk],
      messageVariables: [SENDERS, theDesk],
      communicationStats: [SENDERS, theDesk],
      communicationSettings: [SENDERS, theDesk],
      communicationPreview: [SENDERS, toEveryone],
      sendCommunication: [SENDERS, toEveryone],
      'sendCommunication to chosen people': [
        SENDERS,
        ({ eventId }) => ({ input: { ...message, eventId, recipientType: 'CHOSEN', userIds: [NOBODY] } }),
        { thenRefused: 'VALIDATION' },
      ],
      saveCommunicationDraft: [SENDERS, toEveryone],
      sendTestCommunication: [SENDERS, toEveryone],
      releaseCommunication: [SENDERS, ({ scheduledId: id }) => ({ id })],
      cancelCommunication: [SENDERS, ({ scheduledId: id }) => ({ id })],
      deleteCommunication: [SENDERS, ({ draftId: id }) => ({ id })],
      retryDeliveries: [SENDERS, ({ sentId: id }) => ({ id }), WRONG_STATE],
      createCampaign: [SENDERS, ({ eventId }) => ({ eventId, name: 'Relances' })],
      updateCampaign: [SENDERS, ({ campaignId: id }) => ({ id, isPaused: true })],
      deleteCampaign: [SENDERS, ({ campaignId: id }) => ({ id })],
      updateCommunicationSettings: [
        SENDERS,
        ({ eventId }) => ({ eventId, input: { signature: 'À bientôt' } }),
      ],
    }),
    segmentOptions: [SENDERS, theDesk, AT_EVENT],
    resetCommunicationSettings: [SENDERS, theDesk, AT_EVENT],
    createPlatformTemplate: [ADMINS, { input: template }],
    updatePlatformTemplate: [ADMINS, ({ platformTemplateId: id }) => ({ id, input: template }), AT_PLATFORM],
    deletePlatformTemplate: [ADMINS, ({ platformTemplateId: id }) => ({ id }), AT_PLATFORM],

    importPreview: [HOSTS, ({ eventId }) => ({ eventId, fileId: NOBODY }), NOT_FOUND],
    applyImport: [HOSTS, ({ eventId }) => ({ eventId, fileId: NOBODY, fingerprint: '' }), NOT_FOUND],
    charactersImportPreview: [
      STORY_WRITERS,
      ({ eventId }) => ({ eventId, file: { name: 'vide', base64: '' } }),
      { thenRefused: 'VALIDATION' },
    ],
    importCharacters: [
      STORY_WRITERS,
      ({ eventId }) => ({ eventId, file: { name: 'vide', base64: '' } }),
      { thenRefused: 'VALIDATION' },
    ],
    charactersFile: [STORY_WRITERS, ({ eventId }) => ({ eventId, format: 'CSV' })],
    participantsFile: [EDITORS, ({ eventId }) => ({ eventId, format: 'CSV' })],

    aiEngine: [SIGNED_IN, {}],
    myAiCredits: [SIGNED_IN, {}],
    myGenerations: [SIGNED_IN, {}],
    generation: [SIGNED_IN, { id: NOBODY }],
    generations: [ADMINS, {}],
    aiHealth: [ADMINS, {}],
    aiAnalytics: [ADMINS, {}],
    aiSettings: [ADMINS, {}],
    updateAiSettings: [['superadmin'], { input: { temperature: 1 } }, { isSessionOnly: true }],
    promptTemplates: [ADMINS, {}],
    promptPreview: [ADMINS, { id: 'CAST', text: 'x' }],
    clearAiCache: [ADMINS, {}],
    testAiTemplates: [ADMINS, {}],
    testAiProvider: [ADMINS, {}],
    testAiGeneration: [ADMINS, {}],

    proposal: [STORY_WRITERS, theProposal],
    proposals: [STORY_WRITERS, ({ eventId }) => ({ eventId })],
    proposalQuote: [STORY_WRITERS, titleOf],
    propose: [STORY_WRITERS, titleOf],
    'propose messages': [FULL_RIGHTS, ({ eventId }) => ({ eventId, input: { task: 'TEMPLATES' } })],
    cancelProposal: [STORY_WRITERS, theProposal, WRONG_STATE],
    resumeProposal: [STORY_WRITERS, theProposal, WRONG_STATE],
    acceptProposal: [STORY_WRITERS, theProposal],
    rejectProposal: [STORY_WRITERS, theProposal],
    undoProposal: [STORY_WRITERS, theProposal],
    editProposalItem: [
      STORY_WRITERS,
      ({ proposalItemId: id }) => ({ id, input: { fields: [{ name: 'text', value: ['Le bal'] }] } }),
    ],
    rewriteProposalItem: [STORY_WRITERS, ({ proposalItemId: id }) => ({ id })],
  }),

  myRoles: row(SIGNED_IN, '{ myRoles { total } }'),
  markSheetRead: row(SELF, ({ sheetId: id }) => [op.MARK_SHEET_READ, { id }]),
  createCharacter: row(STORY_WRITERS, ({ eventId }) => [
    op.CREATE_CHARACTER,
    { eventId, input: { name: 'La Pie' } },
  ]),
  updateCharacter: row(STORY_WRITERS, ({ characterId: id }) => [
    op.UPDATE_CHARACTER,
    { id, input: { name: 'La Pie' } },
  ]),
  deleteCharacter: row(STORY_WRITERS, ({ characterId: id }) => [op.DELETE_CHARACTER, { id }], {
    deletesFrom: 'characters',
  }),
  createIntrigue: row(STORY_WRITERS, ({ eventId }) => [
    op.CREATE_INTRIGUE,
    { eventId, input: { title: 'Le vol' } },
  ]),
  updateIntrigue: row(STORY_WRITERS, ({ intrigueId: id }) => [
    op.UPDATE_INTRIGUE,
    { id, input: { title: 'Le vol' } },
  ]),
  deleteIntrigue: row(STORY_WRITERS, ({ intrigueId: id }) => [op.DELETE_INTRIGUE, { id }], {
    deletesFrom: 'intrigues',
  }),
  assignCharacter: row(STORY_WRITERS, ({ characterId, registrationId }) => [
    op.ASSIGN,
    { characterId, registrationId },
  ]),
  fillRoles: row(STORY_WRITERS, ({ eventId, characterId, registrationId }) => [
    'mutation ($eventId: ID!, $roles: [RoleInput!]!) { fillRoles(eventId: $eventId, roles: $roles) { id } }',
    { eventId, roles: [{ characterId, registrationId }] },
  ]),
  publishSheets: row(STORY_WRITERS, ({ eventId }) => [op.PUBLISH, { eventId }]),
};
