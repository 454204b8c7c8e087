import { randomUUID } from 'node:crypto';
import { buildAdminNote, buildContactMessage, buildFailedJob, buildFaqEntry } from '../harness/admin-rows.js';
import { marker } from './secrets.js';
import { schema } from './walk.js';

export const SUSPENDED_ADDRESS = 'suspendu@example.org';

const marked = (table, columns) =>
  Object.fromEntries(columns.map((column) => [column, marker(`${table}.${column}`)]));

async function plantInNotes(app, { admin, superadmin, player }) {
  await admin.call('createAdminNote', {
    input: {
      ...marked('admin_notes', ['title', 'content']),
      tags: [marker('admin_notes.tags')],
      targetUserId: player.id,
    },
  });
  const write = (author, visibility, target, which) =>
    buildAdminNote(app, author, {
      visibility,
      target_user_id: target.id,
      content: marker(`admin_notes.content ${which}`),
    });
  await write(superadmin, 'SUPERADMIN_ONLY', player, 'for superadmins');
  await write(admin, 'AUTHOR_ONLY', player, 'for its author alone');
  await write(superadmin, 'ADMIN_ONLY', admin, 'about the admin');
  await write(admin, 'SUPERADMIN_ONLY', superadmin, 'about the superadmin');
}

async function plantInReasons(app, { admin, player }, publicId, privateId) {
  const { id } = await app.user({ email: SUSPENDED_ADDRESS });
  await admin.call('suspendUser', { id, reason: marker('suspensions.reason') });
  await admin.call('moderateEvent', {
    id: privateId,
    decision: 'HIDE',
    reason: marker('events.hidden_reason'),
  });
  // An entry that is also in the event's history, and in the player's data export.
  await app.insert('audit_entries', {
    id: randomUUID(),
    action: 'team.removed',
    actor_id: admin.id,
    user_id: player.id,
    event_id: publicId,
    details: {},
    reason: marker('audit_entries.reason'),
    created_at: app.now,
  });
}

async function plantInSupport(app, { admin, superadmin, player }) {
  const { id } = await buildContactMessage(app, {
    ...marked('contact_messages', ['first_name', 'last_name', 'subject', 'message']),
    email: `${marker('contact_messages.email')}@example.org`,
    user_id: player.id,
  });
  await admin.call('replyToContactMessage', { id, content: marker('contact_replies.content') });
  await superadmin.call('saveFaqEntry', {
    input: {
      ...marked('faq_entries', ['question', 'answer']),
      category: 'Général',
      tags: [marker('faq_entries.tags')],
    },
  });
  await buildFaqEntry(app, { answer: marker('faq_entries.answer, removed'), is_removed: true });
}

async function plantInSystem(app, { admin, superadmin }) {
  const action = marker('permissions.key, held by organisers');
  await admin.call('createPermission', {
    input: { ...marked('permissions', ['name', 'description', 'category']), action },
  });
  await admin.call('setRolePermission', { id: action, role: 'ORGANIZER', isHeld: true });
  const maintenanceMessage = marker('settings.value, the message of a future maintenance');
  await superadmin.call('updateSite', { input: { maintenanceMessage } });
  await admin.call('sendTestMail');
  await buildFailedJob(app);
  await app.sql(
    'UPDATE backup_schedule SET host = $1, path = $2, failure = $3, saved_at = $4, failed_at = $4, size_bytes = 1',
    [...Object.values(marked('backup_schedule', ['host', 'path', 'failure'])), app.now],
  );
}

/** Returns the arguments that lead to what it planted. */
export async function plantInAdministration(app, people, publicId, privateId) {
  await plantInNotes(app, people);
  await plantInReasons(app, people, publicId, privateId);
  await plantInSupport(app, people);
  await plantInSystem(app, people);

  const { player, invitee, stranger } = people;
  const days = 'from: "2027-03-09", to: "2027-03-11"';
  const [{ pages }] = await app.sql('SELECT ceil(count(*) / 100.0)::int AS pages FROM audit_entries');
  const seats = await app.sql('SELECT id FROM registrations WHERE user_id = $1', [player.id]);
  const statuses = (type) =>
    schema
      .getType(type)
      .getValues()
      .map(({ name }) => `status: ${name}`);
  return {
    'Query.managedUsers': ['limit: 100'],
    'Query.managedUser': [`id: "${player.id}"`],
    'Query.usersFile': ['format: CSV'],
    'Query.registrationCheck': [`userId: "${stranger.id}", eventId: "${publicId}"`],
    'Query.sheetCheck': seats.map(({ id }) => `registrationId: "${id}"`),
    'Query.mailDeliveries': [`userId: "${player.id}", limit: 100`, `address: "${invitee.email}"`],
    'Query.moderatedEvents': ['limit: 100', 'filter: { state: DELETED }'],
    'Query.roleAssignments': ['limit: 100'],
    'Query.roleRequests': statuses('RoleRequestStatus'),
    'Query.contactMessages': ['status: ANSWERED'],
    // One more, for what is journalled meanwhile.
    'Query.auditEntries': Array.from({ length: pages + 1 }, (_, index) => `page: ${index + 1}, limit: 100`),
    'Query.auditFile': ['format: CSV'],
    'Query.report': [days],
    'Query.reportFile': [`${days}, format: CSV`],
  };
}
