import { randomUUID } from 'node:crypto';
import { hashSync } from '@node-rs/argon2';
import { EVENT_DATE, PASSWORD } from '../harness/builders.js';
import { CANCEL, CREATE_CHARACTER, CREATE_EVENT, CREATE_INTRIGUE, REGISTER } from '../harness/operations.js';

const TEAM = {
  gameMaster: ['GAME_MASTER', null],
  storyOrganizer: ['ORGANIZER', ['STORY']],
  participantsOrganizer: ['ORGANIZER', ['PARTICIPANTS']],
  messagesOrganizer: ['ORGANIZER', ['MESSAGES']],
  healthOrganizer: ['ORGANIZER', ['HEALTH']],
  moneyOrganizer: ['ORGANIZER', ['MONEY']],
  organizer: ['ORGANIZER', null],
};
const PLATFORM_ROLES = {
  owner: 'ORGANIZER',
  otherOwner: 'ORGANIZER',
  admin: 'ADMIN',
  superadmin: 'SUPERADMIN',
};

/** At the lowest cost, since these tests type passwords hundreds of times. */
export const CHEAP_HASH = hashSync(PASSWORD, { memoryCost: 8, timeCost: 1 });

// Each kind of viewer, in the groups that the tables use.
export const OUTSIDERS = ['stranger', 'otherOwner', 'formerPlayer', 'candidate'];
export const SELF = ['player', 'guardian'];
export const FULL_RIGHTS = ['organizer', 'owner', 'admin', 'superadmin'];
export const ADMINS = ['admin', 'superadmin'];
export const OWNERS = ['owner', 'admin', 'superadmin'];
export const NARROWED = [
  'storyOrganizer',
  'participantsOrganizer',
  'messagesOrganizer',
  'healthOrganizer',
  'moneyOrganizer',
];
export const STORY_WRITERS = ['storyOrganizer', ...FULL_RIGHTS];
export const WHOLE_TEAM = ['gameMaster', ...NARROWED, ...FULL_RIGHTS];
export const INSIDERS = ['invitee', 'waitingPlayer', 'otherPlayer', ...SELF, ...WHOLE_TEAM];
export const SIGNED_IN = [...OUTSIDERS, ...INSIDERS];
export const EVERYONE = ['guest', ...SIGNED_IN];

/**
 * One person of each kind. `guardian` is the guardian of `player`; `otherOwner` runs another event;
 * `candidate` is invited to the team and has not answered.
 */
export async function buildPeople(app) {
  await app.insert('settings', { key: 'monthlyEventQuota', value: 10_000 });
  const people = { guest: app.guest };
  for (const name of SIGNED_IN)
    people[name] = await app.user({ role: PLATFORM_ROLES[name], password_hash: CHEAP_HASH });
  await app.sql('UPDATE users SET guardian_id = $1 WHERE id = $2', [people.guardian.id, people.player.id]);
  await people.otherOwner.run(CREATE_EVENT, { input: { title: 'Un autre jeu' } });
  return people;
}

/** One of each thing that hangs on registrations. Called again, it gives fresh ones to delete. */
export async function buildPaperwork(app, owner, event_id, registration_id) {
  const add = async (table, columns) => {
    const id = randomUUID();
    await app.insert(table, { id, event_id, ...columns });
    return id;
  };
  const written = { registration_id, author_id: owner.id, created_at: app.now };
  return {
    optionId: await add('options', { position: 1, name: randomUUID(), price_cents: 0, max_per_person: 1 }),
    columnId: await add('team_columns', { position: 1, name: randomUUID(), is_requirement: false }),
    releaseId: await add('sheet_releases', {
      at: '2100-01-01',
      stage: 'FULL',
      created_by: owner.id,
      decided_at: app.now,
    }),
    noteId: await add('registration_notes', { ...written, text: 'Une note' }),
    gameNoteId: await add('game_log', {
      kind: 'NOTE',
      text: 'Une note',
      recipients: '[]',
      author_id: owner.id,
      created_at: app.now,
    }),
    lineId: await add('ledger_lines', { ...written, kind: 'CHARGE', amount_cents: 100, label: 'Badge' }),
    questionId: await add('questions', {
      position: 0,
      kind: 'SHORT_TEXT',
      label: 'Ville',
      is_required: false,
      is_sensitive: false,
      choices: [],
      tier_ids: [],
      condition_values: [],
    }),
  };
}

/** Messages in each state that an operation starts from. With no event, the platform's. */
export async function buildMessages(app, author, eventId = null) {
  const [campaignId, platformTemplateId, ...ids] = Array.from({ length: 5 }, () => randomUUID());
  await app.sql(
    `WITH campaign AS (INSERT INTO campaigns (id, event_id, name) VALUES ($4, $1, 'Relances')),
       template AS (INSERT INTO platform_templates (id, type, title, content)
         SELECT $5, 'OTHER', 'Accès', 'Par là.' WHERE $1::uuid IS NULL)
     INSERT INTO communications (id, status, event_id, sender_id, user_ids, recipient_type, subject, content, is_urgent, recipient_count, created_at)
       SELECT id, status, $1, $2, ARRAY[$2::uuid], 'CHOSEN', 'Accès', 'Par là.', FALSE, 0, now()
       FROM unnest($3::uuid[], ARRAY['DRAFT', 'SCHEDULED', 'SENT']) AS given (id, status)`,
    [eventId, author.id, ids, campaignId, platformTemplateId],
  );
  const [draftId, scheduledId, sentId] = ids;
  return { eventId, campaignId, platformTemplateId, draftId, scheduledId, sentId };
}

async function buildTies(app, event_id, character_a_id) {
  const [otherCharacterId, factionId, relationshipId] = [randomUUID(), randomUUID(), randomUUID()];
  const item = { event_id, position: 2, created_at: app.now };
  await app.insert('characters', {
    ...item,
    id: otherCharacterId,
    name: 'Loup',
    secrets: [],
    is_public: false,
  });
  await app.insert('factions', { ...item, id: factionId, name: 'Le Guet', is_public: false });
  await app.insert('relationships', {
    ...item,
    id: relationshipId,
    character_a_id,
    character_b_id: otherCharacterId,
    type: 'ALLY',
    is_secret: false,
  });
  return { otherCharacterId, factionId, relationshipId };
}

/** One item of each other list. */
async function buildContent(app, event_id, character_id) {
  const add = async (table, columns, id = randomUUID()) => {
    await app.insert(table, { id, event_id, position: 1, created_at: app.now, ...columns });
    return id;
  };
  const [fileId, content_type] = [randomUUID(), 'application/pdf'];
  await app.insert('files', {
    id: fileId,
    event_id,
    content_type,
    bytes: Buffer.alloc(0),
    created_at: app.now,
  });
  return {
    attachmentId: await add('story_files', { name: 'a.pdf', content_type, size: 0, character_id }, fileId),
    entryId: await add('story_entries', { kind: 'TWIST', title: 'Aveu' }),
    phaseId: await add('game_phases', {
      title: 'Rite',
      type: 'BREAK',
      day: 1,
      start_time: '10:00',
      duration_minutes: 5,
    }),
    documentId: await add('documents', {
      kind: 'CLUE',
      title: 'Lettre',
      audience: 'NOBODY',
      tier_ids: [],
      faction_ids: [],
      character_ids: [],
      is_held_back: true,
    }),
    templateId: await add('message_templates', {
      title: 'Accès',
      type: 'OTHER',
      content: 'Par là.',
      audiences: ['PARTICIPANTS'],
    }),
    reminderId: await add('reminders', { message: 'Bientôt', days_before: 3, is_automated: false }),
  };
}

/** A full event in which each of `people` has the standing that their name says. */
export async function buildWorld(app, people, input = {}) {
  const { owner } = people;
  const { id: eventId } = await owner.run(CREATE_EVENT, {
    input: { title: 'Le jeu', eventDate: EVENT_DATE, maxParticipants: 2, ...input, visibility: 'PUBLIC' },
  });
  const memberIds = {};
  for (const [name, [role, areas]] of Object.entries(TEAM)) {
    const id = (memberIds[name] = randomUUID());
    await app.insert('team_members', { id, event_id: eventId, user_id: people[name].id, role, areas });
  }
  const invite = async (columns) => {
    const id = randomUUID();
    await app.insert('invitations', {
      id,
      event_id: eventId,
      inviter_id: owner.id,
      sent_at: app.now,
      ...columns,
    });
    return id;
  };
  const guestInvitationId = await invite({ email: 'convive@example.org', user_id: people.invitee.id });
  const teamInvitationId = await invite({ email: people.candidate.email, role: 'GAME_MASTER' });

  const register = async (name) => (await people[name].run(REGISTER, { eventId })).id;
  await people.formerPlayer.run(CANCEL, { id: await register('formerPlayer') });
  const registrationId = await register('player');
  const otherRegistrationId = await register('otherPlayer');
  await register('waitingPlayer');
  await app.sql('UPDATE events SET visibility = $2 WHERE id = $1', [eventId, input.visibility ?? 'PUBLIC']);

  const tierId = randomUUID();
  await app.insert('tiers', { id: tierId, event_id: eventId, is_default: false, position: 1, name: 'PJ' });
  const character = await owner.run(CREATE_CHARACTER, { eventId, input: { name: 'Orme', isPublic: true } });
  const ties = await buildTies(app, eventId, character.id);
  const intrigue = await owner.run(CREATE_INTRIGUE, { eventId, input: { title: 'La dette' } });
  return {
    ...(await buildPaperwork(app, owner, eventId, registrationId)),
    ...ties,
    ...(await buildContent(app, eventId, character.id)),
    eventId,
    tierId,
    registrationId,
    otherRegistrationId,
    characterId: character.id,
    intrigueId: intrigue.id,
    gameMasterId: memberIds.gameMaster,
    organizerId: memberIds.organizer,
    guestInvitationId,
    teamInvitationId,
  };
}
