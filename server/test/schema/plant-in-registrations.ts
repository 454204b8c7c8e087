import { randomUUID } from 'node:crypto';
import { hashToken } from '../../src/kernel/secrets.js';
import { buildQuestion } from '../harness/builders.js';
import { previewImport } from '../harness/transfer.js';
import { marker } from './secrets.js';

const GUARDIAN_TOKEN = 'jeton';

async function plantInAnswers({ owner, otherPlayer }, { eventId, otherRegistrationId: registrationId }) {
  const game = { owner, eventId };
  const answers = [];
  for (const [secret, input] of [
    ['answers.values', { label: marker('answers.wording') }],
    ['answers.values, sensitive', { topic: 'DIET' }],
  ])
    answers.push({ questionId: await buildQuestion(game, input), values: [marker(secret)] });
  await otherPlayer.call('saveAnswers', { registrationId, answers });
  await owner.call('updateQuestion', {
    id: answers[0].questionId,
    input: { kind: 'SHORT_TEXT', label: 'Reformulée' },
  });
}

async function plantInFollowUp(
  app,
  { owner, otherPlayer },
  { eventId, optionId, columnId, otherRegistrationId: registrationId },
) {
  await otherPlayer.call('chooseOptions', { registrationId, choices: [{ optionId, quantity: 1 }] });
  await owner.call('addLedgerLine', {
    registrationId,
    input: { kind: 'CHARGE', amountCents: 5_00, label: marker('ledger_lines.label') },
  });
  await owner.call('renameTeamColumn', { id: columnId, name: marker('team_columns.name') });
  await owner.call('createTeamColumn', {
    eventId,
    name: marker('team_columns.name of a requirement'),
    isRequirement: true,
  });
  await owner.call('setTeamValues', { columnId, ids: [registrationId], text: marker('team_values.text') });
  await owner.call('addRegistrationNote', { registrationId, text: marker('registration_notes.text') });
  await owner.call('checkIn', { eventId, registrationId });
  const marked = (table, ...columns) =>
    Object.fromEntries(columns.map((column) => [column, marker(`${table}.${column}`)]));
  const key = { registration_id: registrationId, event_id: eventId };
  await app.insert('guardian_consents', {
    ...key,
    ...marked('guardian_consents', 'email', 'name', 'phone', 'link_hash'),
    is_on_paper: false,
  });
  await app.insert('import_records', {
    ...key,
    ...marked('import_records', 'identity_hash', 'external_id'),
    status: 'CONFIRMED',
    tier_id: randomUUID(),
    paid_cents: 0,
  });
}

async function plantInPrivateForms(app, eventId) {
  const of = (column) => marker(`${column} in a private event`);
  await app.sql('UPDATE options SET name = $2, description = $3 WHERE event_id = $1', [
    eventId,
    of('options.name'),
    of('options.description'),
  ]);
  await app.sql(
    'UPDATE questions SET label = $2, help = $3, low_label = $4, high_label = $5, choices = ARRAY[$6], condition_values = ARRAY[$7] WHERE event_id = $1',
    [
      eventId,
      ...['label', 'help', 'low_label', 'high_label', 'choices', 'condition_values'].map((column) =>
        of(`questions.${column}`),
      ),
    ],
  );
  await app.sql('UPDATE events SET content_warnings = ARRAY[$2] WHERE id = $1', [
    eventId,
    marker('events.content_warnings of a private event'),
  ]);
}

/** Returns the arguments that lead to what it planted. */
export async function plantInRegistrations(app, people, open, closed) {
  const { owner, stranger } = people;
  const { eventId } = open;
  await plantInAnswers(people, open);
  await plantInFollowUp(app, people, open);
  await plantInPrivateForms(app, closed.eventId);

  const person = {
    firstName: 'Yann',
    lastName: 'Roux',
    email: people.candidate.email,
    birthDate: '2012-01-01',
  };
  const [{ id }] = await owner.call(
    'addParticipants',
    { eventId, people: [person], overflow: 'WAITING_LIST' },
    'id',
  );
  await app.insert('guardian_consents', {
    registration_id: id,
    event_id: eventId,
    is_on_paper: false,
    link_hash: hashToken(GUARDIAN_TOKEN),
    link_expires_at: '2100-01-01',
  });
  await stranger.call('addChild', {
    input: { firstName: marker('users.first_name of a child'), lastName: 'Roux', birthDate: '2015-01-01' },
  });
  const { args } = await previewImport(app, { owner, eventId }, ['Prénom;Nom;Divers', 'Ann;Le Gall;x']);
  await app.sql('UPDATE import_files SET name = $1', [marker('import_files.name')]);
  return {
    'Query.registration': [open.registrationId, open.otherRegistrationId, closed.otherRegistrationId].map(
      (one) => `id: "${one}"`,
    ),
    'Query.guardianRequest': [
      `token: "${GUARDIAN_TOKEN}"`,
      `token: "${marker('guardian_consents.link_hash')}"`,
    ],
    'Query.importPreview': [`eventId: "${eventId}", fileId: "${args.fileId}"`],
    'Query.participantsFile': [`eventId: "${eventId}", format: CSV`],
  };
}
