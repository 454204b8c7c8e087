import * as op from '../harness/operations.js';
import { marker } from './secrets.js';

const PRIVATE_COLUMNS = [
  'theme',
  'special_requirements',
  'equipment_provided',
  'cancellation_policy',
  'cancellation_message',
];

async function plantInTeam(app, owner, eventId) {
  await app.sql('UPDATE team_members SET notes = $1', [marker('team_members.notes')]);
  await owner.run(op.INVITE_TEAM_MEMBER, {
    eventId,
    email: `${marker('invitations.email of a future member')}@example.org`,
    input: { role: 'ORGANIZER', notes: marker('invitations.notes') },
  });
  await app.sql('UPDATE invitations SET notes = $1 WHERE role IS NOT NULL', [marker('invitations.notes')]);
  await owner.run(op.INVITE_GUESTS, {
    eventId,
    emails: [`${marker('invitations.email of a guest')}@example.org`],
  });
}

async function plantInTrash(owner) {
  const [title, description] = ['title', 'description'].map((name) =>
    marker(`events.${name} of a deleted event`),
  );
  const { id } = await owner.run(op.CREATE_EVENT, { input: { title, description } });
  const input = { name: marker('characters.name in a deleted event'), isPublic: true };
  await owner.run(op.CREATE_CHARACTER, { eventId: id, input });
  await owner.run(op.DELETE_EVENT, { id });
}

async function plantInRoleRequests({ otherPlayer, waitingPlayer, admin }) {
  await otherPlayer.run(op.REQUEST_ROLE, { justification: marker('role_requests.justification') });
  const { id } = await waitingPlayer.run(op.REQUEST_ROLE, { justification: 'Un projet' });
  await admin.run(op.REVIEW_ROLE_REQUEST, {
    id,
    isApproved: false,
    notes: marker('role_requests.review_notes'),
  });
}

async function plantInTickets(app, privateId) {
  await app.sql('UPDATE tiers SET access_code = $1 WHERE NOT is_default', [marker('tiers.access_code')]);
  const [name, description] = ['name', 'description'].map((column) =>
    marker(`tiers.${column} in a private event`),
  );
  const [[{ id }]] = await app.sql(
    'UPDATE tiers SET name = $2, description = $3 WHERE event_id = $1 AND NOT is_default RETURNING id',
    [privateId, name, description],
  );
  // Including the one who cancelled, and no longer sees the event.
  await app.sql('UPDATE registrations SET tier_id = $2 WHERE event_id = $1', [privateId, id]);
  await app.insert('lotteries', {
    event_id: privateId,
    seed: marker('lotteries.seed in a private event'),
    drawn_at: app.now,
    candidate_count: 1,
  });
}

export async function plantInManagement(app, people, publicId, privateId) {
  const { owner } = people;
  for (const column of PRIVATE_COLUMNS) {
    await app.sql(`UPDATE events SET ${column} = $2 WHERE id = $1`, [
      privateId,
      marker(`events.${column} of a private event`),
    ]);
  }
  for (const theme of [marker('audit_entries.details of an edit'), null]) {
    await owner.run(op.UPDATE_EVENT, { id: publicId, input: { theme } });
  }
  await plantInTeam(app, owner, publicId);
  await plantInTickets(app, privateId);
  await plantInTrash(owner);
  await plantInRoleRequests(people);
}
