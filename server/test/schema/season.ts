import { randomUUID } from 'node:crypto';
import { hashToken } from '../../src/kernel/secrets.js';
import {
  befriend,
  buildQuestion,
  buildCastCharacter,
  buildEvent,
  buildTier,
  joinTeam,
} from '../harness/builders.js';
import * as op from '../harness/operations.js';
import { buildGeneration } from '../harness/proposal-rows.js';
import { uploadImport } from '../harness/transfer.js';
import { buildAdminNote, buildContactMessage, buildFailedJob } from '../harness/admin-rows.js';
import { addCasting } from './casting-season.js';
import { addPayments } from './payments-season.js';
import { addProposals, addWritingRoom } from './story-season.js';

const announce = (sender, eventId, recipientType) =>
  sender.run(op.SEND, { input: { eventId, recipientType, subject: 'Objet', content: 'Texte' } });

/** Each character founds a faction with the first, every other one in secret, and has an enemy. As many others are isolated. */
async function addTies({ owner, eventId }) {
  const { characters } = await owner.event(eventId, 'characters { id }');
  const addCharacter = async () =>
    (await owner.run(op.CREATE_CHARACTER, { eventId, input: { name: 'Loup' } })).id;
  for (const [index, { id }] of characters.entries()) {
    const members = [...new Set([characters[0].id, id])].map((characterId) => ({
      characterId,
      isSecret: characterId === id && index % 2 === 1,
    }));
    await owner.call('createFaction', { eventId, input: { name: 'La Cour', members } });
    await owner.call('createRelationship', {
      eventId,
      input: { characterAId: id, characterBId: await addCharacter(), type: 'ENEMY', textA: 'Un rival' },
    });
    await addCharacter();
  }
}

/** One event with `size` of everything. */
async function buildBigEvent(app, size, title) {
  const game = await buildEvent(app, { title, players: 2 * size, maxParticipants: size });
  const { owner, eventId, players, registrations } = game;
  for (const [index, { id }] of registrations.slice(0, size).entries()) {
    const character = await buildCastCharacter(owner, eventId, id, { name: 'Orme', secrets: ['Un secret'] });
    const parts = [{ characterId: character.id, text: 'Un texte' }];
    await owner.run(op.CREATE_INTRIGUE, { eventId, input: { title: 'La dette', parts } });
    await announce(await app.user({ role: 'ADMIN' }), eventId, 'ORGANIZERS');
    await owner.run(op.CHANGE_TIER, { id, tierId: await buildTier(game, { name: `Tarif ${index}` }) });
    await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY'] });
    await owner.run(op.INVITE_TEAM_MEMBER, {
      eventId,
      email: `${index}@example.org`,
      input: { role: 'ORGANIZER', areas: ['STORY'] },
    });
    await owner.run(op.INVITE_GUESTS, { eventId, emails: [`${index}@example.org`] });
    await app.insert('ratings', {
      id: randomUUID(),
      event_id: eventId,
      user_id: players[index].id,
      score: 4,
      rated_at: app.now,
    });
    await app.sql(
      'UPDATE registrations SET created_at = created_at - make_interval(days => $2) WHERE id = $1',
      [id, index],
    );
    await players[index].run(op.UPDATE_PROFILE, { input: { healthConsent: true, specialNeeds: 'Vertige' } });
  }
  await addTies(game);
  await owner.run(op.PUBLISH, { eventId });
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { theme: 'Polar' } });
  await app.insert('lotteries', { event_id: eventId, seed: 'graine', drawn_at: app.now, candidate_count: 1 });
  return game;
}

/** `size` of everything that hangs on a registration, and a file that awaits its import. */
async function addPaperwork(app, game, viewer, size, title) {
  const { owner, eventId, registrations } = game;
  const many = (valueOf) => Array.from({ length: size }, (_, index) => valueOf(index));
  const { tiers } = await owner.call(
    'updateEvent',
    { id: eventId, input: { contentWarnings: many(String) } },
    'tiers { id }',
  );
  for (const [index, { id: registrationId }] of registrations.slice(0, size).entries()) {
    const name = `N° ${index}`;
    const source = await buildQuestion(game, {
      kind: 'MULTIPLE_CHOICE',
      choices: ['A', 'B'],
      isSensitive: true,
      tierIds: [tiers[index].id],
    });
    const questionId = await buildQuestion(game, { conditionQuestionId: source, conditionValues: ['A'] });
    await owner.call('saveAnswers', {
      registrationId,
      answers: [source, questionId].map((id) => ({ questionId: id, values: ['A'] })),
    });
    if (index % 2 === 1) await owner.call('deleteQuestion', { id: questionId });
    const { options } = await owner.call(
      'createOption',
      { eventId, input: { name, priceCents: 100 } },
      'options { id }',
    );
    await owner.call('chooseOptions', {
      registrationId,
      choices: [{ optionId: options[index].id, quantity: 1 }],
    });
    await owner.call('addLedgerLine', { registrationId, input: { kind: 'DISCOUNT', amountCents: 1 } });
    const { teamColumns } = await owner.call(
      'createTeamColumn',
      { eventId, name, isRequirement: true },
      'teamColumns { id }',
    );
    await owner.call('setTeamValues', {
      columnId: teamColumns[index].id,
      ids: [registrationId],
      isTicked: true,
    });
    await owner.call('addRegistrationNote', { registrationId, text: name });
    await owner.call('checkIn', { eventId, registrationId });
  }
  // One family in the queue, whose children the viewer may claim.
  const people = many((index) => ({
    firstName: `Enfant ${index}`,
    lastName: 'Roux',
    email: viewer.email,
    tierId: tiers[0].id,
  }));
  await owner.call('addParticipants', { eventId, people, overflow: 'WAITING_LIST' });
  await app.sql('UPDATE users SET guardian_id = $1 WHERE unclaimed_event_id = $2', [viewer.id, eventId]);
  await app.insert('guardian_consents', {
    registration_id: registrations[0].id,
    event_id: eventId,
    is_on_paper: false,
    link_hash: hashToken(title),
    link_expires_at: '2100-01-01',
  });
  const file = [
    `Prénom;Nom;Tarif;Né le;Payé;Tél.;${many((index) => `Divers ${index}`).join(';')}`,
    ...many((index) => `Yann;Roux ${index};T${index};01/02/1990;1.200;12`),
  ];
  return (await uploadImport(app, viewer, eventId, file)).id;
}

/** A campaign per seat, each with a message to a segment and one to its own author, and a message sent to all. */
async function addMessages(app, { owner, eventId }) {
  const { tiers, factions, requirements } = await owner.call(
    'segmentOptions',
    { eventId },
    'tiers { id } factions { id } requirements { id }',
  );
  const [tierIds, factionIds, requirementIds] = [tiers, factions, requirements].map((list) =>
    list.map(({ id }) => id),
  );
  const segment = { statuses: ['CONFIRMED'], tierIds, factionIds, requirementIds, flags: ['AMOUNT_DUE'] };
  await app.sql(
    `WITH seats AS (SELECT id, user_id FROM registrations WHERE event_id = $1 AND status = 'CONFIRMED'),
       campaign AS (INSERT INTO campaigns (id, event_id, name) SELECT id, $1, 'Relances' FROM seats)
     INSERT INTO communications (id, event_id, campaign_id, sender_id, user_ids, recipient_type, segment, status, days_before, subject, content, is_urgent, recipient_count, created_at)
       SELECT gen_random_uuid(), $1, id, user_id, ARRAY[user_id], type, segment, 'SCHEDULED', 7, 'Objet', 'Texte', FALSE, 0, now()
       FROM seats, (VALUES ('CHOSEN', NULL), ('SEGMENT', $2::jsonb)) AS audiences (type, segment)`,
    [eventId, segment],
  );
  const { id } = await announce(owner, eventId, 'PARTICIPANTS');
  await app.sql(
    `WITH texted AS (INSERT INTO sms_messages (id, user_id, phone, segments, status, created_at)
       SELECT id, user_id, '+33600000000', 1, 'SENT', sent_at FROM communication_recipients WHERE communication_id = $1)
     UPDATE communication_recipients SET sms_id = id WHERE communication_id = $1`,
    [id],
  );
  return { communicationId: id, factionIds, requirementIds };
}

/** One more of everything that is the viewer's own. */
async function addToLife(app, viewer, title) {
  const { owner, eventId } = await buildEvent(app, { title, tags: ['enquête'] });
  const { id } = await viewer.run(op.REGISTER, { eventId });
  await buildCastCharacter(owner, eventId, id, { name: 'La Pie' });
  await owner.run(op.PUBLISH, { eventId });
  await announce(owner, eventId, 'PARTICIPANTS');
  await app.insert('casting_settings', { event_id: eventId, are_wishes_open: true, themes: [] });
  await app.insert('ratings', {
    id: randomUUID(),
    event_id: eventId,
    user_id: viewer.id,
    score: 4,
    rated_at: app.now,
  });
  await buildEvent(app, { title: 'À découvrir', tags: [title] });

  await owner.run(op.UPDATE_PROFILE, { input: { lastName: title, profileVisibility: 'PUBLIC' } });
  await befriend(viewer, owner);
  await owner.run(op.INVITE_GUESTS, { eventId, emails: [viewer.email] });
  await viewer.run(op.DELETE_EVENT, await viewer.run(op.CREATE_EVENT, { input: { title: 'Brouillon' } }));
  await app.insert('role_requests', {
    id: randomUUID(),
    user_id: owner.id,
    role: 'ADMIN',
    status: 'PENDING',
    justification: 'Un projet',
    created_at: app.now,
  });
  // So that the viewer also reads the fields that are a user's alone.
  await app.sql('UPDATE users SET guardian_id = $1 WHERE id = $2', [viewer.id, owner.id]);
  await viewer.signIn();
  await app.apiToken(viewer);
  const { id: conversationId } = await owner.run(op.WRITE_TO_CONTACT, {
    userId: viewer.id,
    content: 'Bonjour',
  });
  return { conversationId, contactId: owner.id, generationId: await buildGeneration(app, viewer, eventId) };
}

/** Something for the admins about each seated player. Returns the first name that finds all the players. */
async function addAdministration(app, { players }, viewer, size) {
  const playersName = `Dossier${size}x`;
  await app.sql(
    `WITH named AS (UPDATE users SET first_name = $2 WHERE id = ANY($1) RETURNING id)
     INSERT INTO role_grants (id, user_id, role, granted_at) SELECT id, id, 'ORGANIZER', $3 FROM named`,
    [players.map(({ id }) => id), playersName, app.now],
  );
  for (const { id } of players.slice(0, size)) {
    await buildAdminNote(app, viewer, { target_user_id: id });
    const message = await buildContactMessage(app, { user_id: id });
    await app.insert('contact_replies', {
      id,
      message_id: message.id,
      author_id: id,
      content: 'Oui',
      created_at: app.now,
    });
    await buildFailedJob(app);
  }
  await viewer.call('sendTestMail');
  await app.sql(
    "UPDATE backup_schedule SET saved_at = $1, host = 'gn', path = 'site.backup', size_bytes = 1, failed_at = $1, failure = 'Disque plein'",
    [app.now],
  );
  return playersName;
}

/** An admin around whom every list has about `size` rows. */
export async function buildSeason(app, size) {
  const title = `Saison de ${size}.`;
  const viewer = await app.user({ role: 'ADMIN' });
  const game = await buildBigEvent(app, size, title);
  const { owner, eventId, registrations } = game;
  const room = await addWritingRoom(app, game, size);
  const fileId = await addPaperwork(app, game, viewer, size, title);
  Object.assign(room, await addMessages(app, game), await addCasting(app, game, size));
  room.proposalId = await addProposals(app, game, size);
  let latest;
  for (let count = 1; count < size; count++) latest = await addToLife(app, viewer, title);

  const played = await buildEvent(app, { title: 'Déjà joué', tags: [title] });
  await viewer.run(op.REGISTER, { eventId: played.eventId });
  await played.owner.run(op.UPDATE_EVENT, {
    id: played.eventId,
    input: { eventDate: '2026-01-01T10:00:00Z' },
  });
  await addPayments(app, game, viewer, size);
  const playersName = await addAdministration(app, game, viewer, size);
  return {
    size,
    playersName,
    playedId: played.eventId,
    viewer,
    owner,
    title,
    eventId,
    fileId,
    registrationId: registrations[0].id,
    ...latest,
    ...room,
  };
}
