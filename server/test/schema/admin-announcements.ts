import { ROLES } from '../../src/kernel/viewer.js';
import {
  addToTeam,
  buildAccount,
  buildAdminNote,
  buildGame,
  buildPermission,
  buildRoleRequest,
  buildUnclaimed,
} from '../harness/admin-rows.js';
import { fieldsOf, schema } from './walk.js';
import { CHEAP_HASH } from './world.js';

const DECISIONS = schema
  .getType('Moderation')
  .getValues()
  .map(({ name }) => name);

const each = (keys, entryOf) => Object.fromEntries(keys.map(entryOf));
const theId = ({ id }) => ({ id });
const findIn = ({ items }, id) => items.find((item) => item.id === id);

/** Someone of the viewer's rank who acts on themselves, so that the viewer keeps their rights. */
async function buildTwin(app, { id }) {
  const [{ role }] = await app.sql('SELECT role FROM role_grants WHERE user_id = $1', [id]);
  const viewer = await buildAccount(app, { role, password_hash: CHEAP_HASH });
  return { id: viewer.id, viewer, role };
}

const UserAbilities = {
  subjects: {
    organiser: (app) => buildAccount(app, { role: 'ORGANIZER' }),
    pending: (app) => app.user({ status: 'PENDING' }),
    suspended: (app) => app.user({ status: 'SUSPENDED' }),
    child: async (app) => app.user({ email: null, guardian_id: (await app.user()).id }),
    unclaimed: async (app) =>
      buildUnclaimed(app, (await app.sql('SELECT id FROM events WHERE deleted_at IS NULL LIMIT 1'))[0].id),
    admin: (app) => buildAccount(app, { role: 'ADMIN' }),
    superadmin: (app) => buildAccount(app, { role: 'SUPERADMIN' }),
    self: buildTwin,
  },
  async read(viewer, { id }) {
    const abilities = fieldsOf(schema.getType('UserAbilities')).map(({ name }) => name);
    const { viewerCan } = await viewer.call('managedUser', { id }, `viewerCan { ${abilities} }`);
    const { grant, revoke, ...others } = viewerCan;
    return {
      ...others,
      ...each(ROLES, (role) => [`grant ${role}`, grant.includes(role)]),
      ...each(ROLES, (role) => [`revoke ${role}`, revoke.includes(role)]),
    };
  },
  calls: {
    edit: ['editUser', ({ id }) => ({ id, input: { firstName: 'Idir' } })],
    suspend: ['suspendUser', theId],
    activate: ['activateUser', theId],
    resendVerification: ['resendUserVerification', theId],
    endSessions: ['endUserSessions', theId],
    resetSecondFactor: ['resetUserSecondFactor', theId],
    merge: ['mergeUnclaimedUser', async ({ id }, app) => ({ id, intoId: (await app.user()).id })],
    exportData: ['exportUserData', theId],
    erase: ['eraseUser', theId],
    ...each(ROLES, (role) => [`grant ${role}`, ['grantRole', ({ id }) => ({ userId: id, role })]]),
    ...each(ROLES, (role) => [`revoke ${role}`, ['revokeRole', ({ id }) => ({ userId: id, role })]]),
  },
};

const holderOf = (role) => async (app) => ({ id: (await app.user({ role })).id, role });
const PlatformAssignment = {
  subjects: { organiser: holderOf('ORGANIZER'), admin: holderOf('ADMIN'), self: buildTwin },
  read: async (viewer, { id }) =>
    (await viewer.call('roleAssignments', { filter: { userId: id } }, 'items { viewerCanRevoke }')).items[0],
  calls: { viewerCanRevoke: ['revokeRole', ({ id, role }) => ({ userId: id, role })] },
};

const inTeam = (build) => async (app, viewer) => {
  const [member, { id: eventId }] = [await build(app, viewer), await buildGame(app)];
  await addToTeam(app, eventId, member.id);
  return { ...member, eventId };
};
const TeamAssignment = {
  subjects: {
    player: inTeam(holderOf(null)),
    admin: inTeam(holderOf('ADMIN')),
    self: inTeam(buildTwin),
    owner: (app) => buildGame(app).then(({ id, ownerId }) => ({ id: ownerId, eventId: id })),
  },
  async read(viewer, { id }) {
    const filter = { userId: id, context: 'EVENT' };
    return (await viewer.call('roleAssignments', { filter }, 'items { viewerCanRevoke }')).items[0];
  },
  calls: { viewerCanRevoke: ['revokeEventRole', ({ id, eventId }) => ({ userId: id, eventId })] },
};

const requestOf =
  (build, status = 'PENDING') =>
  async (app, viewer) => {
    const person = await build(app, viewer);
    return { ...person, status, ...(await buildRoleRequest(app, person, status)) };
  };
const RoleRequest = {
  subjects: {
    player: requestOf(holderOf(null)),
    answered: requestOf(holderOf(null), 'REJECTED'),
    admin: requestOf(holderOf('ADMIN')),
    self: requestOf(buildTwin),
  },
  async read(viewer, { id, status }) {
    const page = await viewer.call('roleRequests', { status, limit: 100 }, 'items { id viewerCanReview }');
    return { review: findIn(page, id).viewerCanReview };
  },
  calls: { review: ['reviewRoleRequest', ({ id }) => ({ id, isApproved: true })] },
};

const heldBy = (roles, isBuiltIn?) => async (app) => ({
  ...(await buildPermission(app, roles, isBuiltIn)),
  roles,
});
const Permission = {
  subjects: {
    free: heldBy([]),
    "the organisers'": heldBy(['ORGANIZER']),
    "everyone's": heldBy(['PLAYER']),
    'built in': heldBy(['ADMIN'], true),
  },
  async read(viewer, { id }) {
    const items = await viewer.call(
      'permissions',
      {},
      'id viewerCanSwitch viewerCanDelete holders { role viewerCanChange }',
    );
    const { viewerCanSwitch, viewerCanDelete, holders } = findIn({ items }, id);
    const changes = (role) => holders.some((holder) => holder.role === role && holder.viewerCanChange);
    return { viewerCanSwitch, viewerCanDelete, ...each(ROLES, (role) => [role, changes(role)]) };
  },
  calls: {
    viewerCanSwitch: ['setPermissionActive', ({ id }) => ({ id, isActive: false })],
    viewerCanDelete: ['deletePermission', theId],
    ...each(ROLES, (role) => [
      role,
      ['setRolePermission', ({ id, roles }) => ({ id, role, isHeld: !roles.includes(role) })],
    ]),
  },
};

const AdminNote = {
  subjects: {
    own: buildAdminNote,
    "another's": async (app) => buildAdminNote(app, await app.user({ role: 'ADMIN' })),
  },
  read: async (viewer) =>
    (await viewer.call('adminNotes', { limit: 1 }, 'items { viewerCanEdit viewerCanDelete }')).items[0],
  calls: {
    viewerCanEdit: ['updateAdminNote', ({ id }) => ({ id, input: { title: 'Appel', content: 'Fait.' } })],
    viewerCanDelete: ['deleteAdminNote', theId],
  },
};

const after = (decision) => async (app, viewer) => {
  const game = await buildGame(app);
  await viewer.call('moderateEvent', { id: game.id, decision, reason: 'Signalé' });
  return { ...game, state: decision === 'DELETE' ? 'DELETED' : null };
};
const ModeratedEvent = {
  subjects: {
    // With no registrant: DELETE is offered whatever their number, and its refusal says to cancel first.
    live: buildGame,
    hidden: after('HIDE'),
    cancelled: after('CANCEL'),
    deleted: after('DELETE'),
  },
  async read(viewer, { title, state }) {
    const { items } = await viewer.call(
      'moderatedEvents',
      { filter: { search: title, state } },
      'items { decisions }',
    );
    return each(DECISIONS, (decision) => [decision, items[0].decisions.includes(decision)]);
  },
  calls: each(DECISIONS, (decision) => [decision, ['moderateEvent', ({ id }) => ({ id, decision })]]),
};

/**
 * For each type that tells admins what they may do: things in each state, what it announces of one,
 * and the call that each announcement is about.
 */
export const ANNOUNCEMENTS = {
  UserAbilities,
  'RoleAssignment of the platform': PlatformAssignment,
  'RoleAssignment in a team': TeamAssignment,
  RoleRequest,
  Permission,
  AdminNote,
  ModeratedEvent,
};
