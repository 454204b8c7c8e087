import { randomUUID } from 'node:crypto';
import { EVENT_DATE } from './builders.js';
import { CREATE_EVENT } from './operations.js';

// What admins act on. Each builder makes a fresh one, and returns its `id`.

async function add(app, table, columns) {
  const id = randomUUID();
  await app.insert(table, { id, created_at: app.now, ...columns });
  return { id };
}

/** With a session and a second factor. */
export async function buildAccount(app, columns = {}) {
  const user = await app.user(columns);
  await app.insert('second_factors', {
    user_id: user.id,
    sealed_secret: 'x',
    recovery_hashes: [],
    last_step: 0,
    confirmed_at: app.now,
  });
  return user;
}

/** With a game master, and a title that no other has. */
export async function buildGame(app) {
  const [owner, member] = [await app.user({ role: 'ORGANIZER' }), await app.user()];
  const title = randomUUID();
  const { id } = await owner.run(CREATE_EVENT, { input: { title, eventDate: EVENT_DATE } });
  await addToTeam(app, id, member.id);
  return { id, title, ownerId: owner.id, memberId: member.id };
}

export function addToTeam(app, event_id, user_id) {
  return app.insert('team_members', { id: randomUUID(), event_id, user_id, role: 'GAME_MASTER' });
}

export async function buildUnclaimed(app, eventId) {
  return app.user({ email: null, unclaimed_event_id: eventId });
}

export function buildRoleRequest(app, { id: user_id }, status = 'PENDING') {
  return add(app, 'role_requests', { user_id, role: 'ORGANIZER', status, justification: 'Un projet' });
}

export async function buildPermission(app, roles = [], isBuiltIn = false) {
  const id = randomUUID();
  await app.insert('permissions', { key: id, name: 'Paie', category: 'Scripts', is_built_in: isBuiltIn });
  for (const role of roles) await app.insert('role_permissions', { role, permission: id });
  return { id };
}

export function buildContactMessage(app, columns = {}) {
  return add(app, 'contact_messages', { email: 'idir@example.org', message: 'Bonjour', ...columns });
}

export function buildAdminNote(app, author, columns = {}) {
  return add(app, 'admin_notes', {
    author_id: author.id,
    title: 'Appel',
    content: 'À rappeler.',
    note_type: 'GENERAL',
    is_important: false,
    visibility: 'ADMIN_ONLY',
    tags: ['suivi'],
    ...columns,
  });
}

export async function buildFaqEntry(app, columns = {}) {
  const id = randomUUID();
  const texts = { question: 'Où ?', answer: 'Ici.', category: 'Général', tags: [] };
  await app.insert('faq_entries', { id, ...texts, is_removed: false, ...columns });
  return { id };
}

/** It has no attempt left. */
export async function buildFailedJob(app) {
  const [job] = await app.sql(
    `INSERT INTO pgboss.job (name, data, state, output)
     VALUES ('deliver-mail', '{}', 'failed', '{"reason": "Panne"}') RETURNING id`,
  );
  return job;
}
