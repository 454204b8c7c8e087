import { randomUUID } from 'node:crypto';
import { PASSWORD } from '../harness/builders.js';
import {
  buildAccount,
  buildAdminNote,
  buildContactMessage,
  buildFailedJob,
  buildFaqEntry,
  buildGame,
  buildPermission,
  buildRoleRequest,
  buildUnclaimed,
} from '../harness/admin-rows.js';
import { buildGame as buildCastGame } from '../harness/story.js';
import { byName } from './rows.js';
import { ADMINS } from './world.js';

export const REASON = 'Sur demande';

const SUPERADMIN = ['superadmin'];
const days = { from: '2027-03-01', to: '2027-03-31', format: 'CSV' };
const note = { title: 'Appel', content: 'À rappeler.' };

const nothing = () => ({});
const account = (columns?) => async (app) => ({ id: (await buildAccount(app, columns)).id });
const permission = (app) => buildPermission(app);
const contactMessage = (app) => buildContactMessage(app);
async function editedPrompt(_app, admin) {
  await admin.call('updatePromptTemplate', { id: 'CAST', input: { estimatedTokens: 300 } });
  return { id: 'CAST' };
}
async function publishedSheet(app) {
  const { publish, registrations } = await buildCastGame(app, { name: 'La Pie' });
  await publish();
  return { registrationId: registrations[0].id };
}
const gameAndAccount = async (app) => ({ eventId: (await buildGame(app)).id, userId: (await app.user()).id });

/**
 * A row is who may call, what the call needs, and its arguments: what was built, by default.
 * A reason and the caller's password go to each operation that takes them.
 */
const rowsOf = (options, rows) =>
  byName(
    Object.fromEntries(
      Object.entries(rows).map(([name, [allowed, given = nothing, args = (built) => built]]) => [
        name,
        [allowed, (built) => ({ reason: REASON, password: PASSWORD, ...args(built) }), { ...options, given }],
      ]),
    ),
  );

const OPEN_TO_TOKENS = rowsOf(
  {},
  {
    adminOverview: [ADMINS],
    userStats: [ADMINS],
    registrationCheck: [ADMINS, gameAndAccount],
    sheetCheck: [ADMINS, publishedSheet],
    mailDeliveries: [ADMINS, () => ({ address: 'idir@example.org' })],
    moderatedEvents: [ADMINS],
    moderateEvent: [ADMINS, buildGame, ({ id }) => ({ id, decision: 'HIDE' })],

    contactMessages: [ADMINS],
    replyToContactMessage: [ADMINS, contactMessage, ({ id }) => ({ id, content: 'Bonjour' })],
    setContactMessageClosed: [ADMINS, contactMessage, ({ id }) => ({ id, isClosed: true })],
    saveFaqEntry: [SUPERADMIN, () => ({ input: { question: 'Où ?', answer: 'Ici.', category: 'Général' } })],
    deleteFaqEntry: [SUPERADMIN, (app) => buildFaqEntry(app)],
    restoreBuiltInFaq: [SUPERADMIN],

    updatePromptTemplate: [ADMINS, editedPrompt, ({ id }) => ({ id, input: { estimatedTokens: 200 } })],
    restorePromptTemplate: [ADMINS, editedPrompt],

    report: [ADMINS, () => days],
    reportFile: [ADMINS, () => days],
    databaseState: [ADMINS],
    backupState: [ADMINS],
    monitoring: [ADMINS],
    failedJobs: [ADMINS],
    retryJob: [ADMINS, buildFailedJob],
    discardJob: [ADMINS, buildFailedJob],
    sendTestMail: [ADMINS],
  },
);

const SESSION_ONLY = rowsOf(
  { isSessionOnly: true },
  {
    updateSite: [SUPERADMIN, () => ({ input: { openingHours: randomUUID() } })],
    requestBackup: [SUPERADMIN],

    managedUsers: [ADMINS],
    managedUser: [ADMINS, account()],
    usersFile: [ADMINS, () => ({ format: 'CSV' })],
    inviteUser: [
      ADMINS,
      () => ({ input: { firstName: 'Idir', lastName: 'Benali', email: `${randomUUID()}@example.org` } }),
    ],
    editUser: [ADMINS, account(), ({ id }) => ({ id, input: { firstName: 'Idir' } })],
    suspendUser: [ADMINS, account()],
    activateUser: [ADMINS, account({ status: 'SUSPENDED' })],
    resendUserVerification: [ADMINS, account({ status: 'PENDING' })],
    resendSheetLink: [ADMINS, publishedSheet],
    endUserSessions: [ADMINS, account()],
    resetUserSecondFactor: [ADMINS, account()],
    mergeUnclaimedUser: [
      ADMINS,
      async (app) => {
        const { eventId, userId } = await gameAndAccount(app);
        return { id: (await buildUnclaimed(app, eventId)).id, intoId: userId };
      },
    ],
    exportUserData: [ADMINS, account()],
    eraseUser: [ADMINS, account()],
    reassignEvent: [ADMINS, gameAndAccount, ({ eventId, userId }) => ({ id: eventId, ownerId: userId })],

    roleOverview: [ADMINS],
    roleAssignments: [ADMINS],
    grantRole: [ADMINS, account(), ({ id }) => ({ userId: id, role: 'ORGANIZER' })],
    'grantRole of admin': [SUPERADMIN, account(), ({ id }) => ({ userId: id, role: 'ADMIN' })],
    revokeRole: [ADMINS, account({ role: 'ORGANIZER' }), ({ id }) => ({ userId: id, role: 'ORGANIZER' })],
    'revokeRole of admin': [
      SUPERADMIN,
      account({ role: 'ADMIN' }),
      ({ id }) => ({ userId: id, role: 'ADMIN' }),
    ],
    grantEventRole: [ADMINS, gameAndAccount, (ids) => ({ ...ids, role: 'GAME_MASTER' })],
    revokeEventRole: [ADMINS, buildGame, ({ id, memberId }) => ({ eventId: id, userId: memberId })],
    roleRequests: [ADMINS],
    reviewRoleRequest: [
      ADMINS,
      async (app) => buildRoleRequest(app, await app.user()),
      ({ id }) => ({ id, isApproved: true }),
    ],

    permissions: [ADMINS],
    createPermission: [ADMINS, () => ({ input: { name: 'Paie', action: randomUUID() } })],
    setRolePermission: [ADMINS, permission, ({ id }) => ({ id, role: 'ORGANIZER', isHeld: true })],
    setPermissionActive: [ADMINS, permission, ({ id }) => ({ id, isActive: false })],
    deletePermission: [ADMINS, permission],

    auditEntries: [ADMINS],
    auditFile: [ADMINS, () => ({ format: 'CSV' })],
    adminNotes: [ADMINS],
    createAdminNote: [ADMINS, () => ({ input: note })],
    updateAdminNote: [ADMINS, buildAdminNote, ({ id }) => ({ id, input: note })],
    deleteAdminNote: [ADMINS, buildAdminNote],
  },
);

export const ADMIN_OPERATIONS = { ...OPEN_TO_TOKENS, ...SESSION_ONLY };
