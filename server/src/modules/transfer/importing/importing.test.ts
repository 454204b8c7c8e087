import {
  buildEvent,
  buildQuestion,
  buildTier,
  joinTeam,
  PASSWORD,
  passwordHash,
  plain,
} from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { exportFile, importFile, previewImport, uploadImport } from '../../../../test/harness/transfer.js';
import { hashToken } from '../../../kernel/secrets.js';

const app = useApp();

const HEADER = 'Numéro de billet;Prénom;Nom;E-mail;Tarif;Montant tarif;Statut';
const ODILE = '11;Odile;Ilvane;odile@example.org;PJ;85,00;Validé';
const TANGUY = '12;Tanguy;Ilvane;odile@example.org;PNJ;25,00;Validé';

async function roster({ owner, eventId }) {
  const { registrations } = await owner.event(
    eventId,
    'registrations { status user { firstName } tier { name } balance { paidCents dueCents } }',
  );
  return registrations.map(
    ({ user, status, tier, balance }) =>
      `${user.firstName} ${status} ${tier?.name} ${balance.paidCents} ${balance.dueCents}`,
  );
}

test('a preview stores nothing, and applying it mails nobody unless asked', async () => {
  const game = await buildEvent(app);
  const preview = await previewImport(app, game, [HEADER, ODILE, TANGUY]);
  expect(preview.tiers).toEqual([
    { name: 'PJ', isCreated: true, priceCents: 85_00 },
    { name: 'PNJ', isCreated: true, priceCents: 25_00 },
  ]);
  expect(preview.rows[0].details.map(plain)).toEqual(['Tarif : PJ', 'Paiement : 85 €']);
  expect(await roster(game)).toEqual([]);

  const codes = (await Promise.all([preview.apply(), preview.apply()])).map(({ code }) => code);
  expect(codes.sort()).toEqual(['NOT_FOUND', undefined]);
  expect([await roster(game), await app.mails()]).toEqual([
    ['Odile CONFIRMED PJ 8500 0', 'Tanguy CONFIRMED PNJ 2500 0'],
    [],
  ]);
  await (
    await previewImport(app, game, [HEADER, ODILE, '13;Yann;Roux;yann@example.org;pj;85,00;Validé'])
  ).apply({ invite: true });
  expect((await app.mails()).map(({ to }) => to)).toEqual(['yann@example.org']);
});

test('a newer export updates and never duplicates, even once people are claimed or corrected', async () => {
  const game = await buildEvent(app);
  await importFile(app, game, [HEADER, ODILE, TANGUY, '13;Yan;Roux;yann@example.org;PJ;85,00;Impayé']);
  const odile = await app.user({ email: 'odile@example.org', first_name: 'Odie' });
  await odile.call(
    'acceptClaim',
    (await game.owner.event(game.eventId, 'registrations { id }')).registrations[0],
  );
  const newer = [
    HEADER,
    ODILE,
    TANGUY.replace('Validé', 'Remboursé'),
    '13;Yann;Roux;yann@example.org;PNJ;25,00;Validé',
  ];
  expect((await importFile(app, game, newer)).counts).toEqual({ created: 0, updated: 2, unchanged: 1 });
  expect((await importFile(app, game, newer)).counts).toEqual({ created: 0, updated: 0, unchanged: 3 });
  expect(await roster(game)).toEqual([
    'Odie CONFIRMED PJ 8500 0',
    'Tanguy CANCELLED PNJ 0 0',
    'Yann CONFIRMED PNJ 2500 0',
  ]);
});

test('a file neither undoes what the team did since, nor counts a cheque twice', async () => {
  const game = await buildEvent(app, { priceCents: 85_00 });
  const { owner, eventId } = game;
  const sheet = (paid) => ['Prénom;Nom;Payé;Statut', `Odile;Ilvane;${paid};Confirmé`, 'Yann;Roux;0;Confirmé'];
  await importFile(app, game, sheet('40'));
  const [odile, yann] = (await owner.event(eventId, 'registrations { id }')).registrations;
  await owner.call('addLedgerLine', {
    registrationId: odile.id,
    input: { kind: 'PAYMENT', amountCents: 45_00, method: 'CHEQUE' },
  });
  await owner.run(op.CANCEL, yann);
  for (const paid of ['40', '85'])
    expect((await importFile(app, game, sheet(paid))).counts.unchanged).toBe(2);
  expect(await roster(game)).toEqual(['Odile CONFIRMED undefined 8500 0', 'Yann CANCELLED undefined 0 0']);
});

test('passing a limit needs a choice, and a preview that no longer holds is not applied', async () => {
  const file = [HEADER, ODILE, TANGUY.replace('PNJ', 'PJ')];
  const [raised, queued] = [
    await buildEvent(app, { maxParticipants: 1 }),
    await buildEvent(app, { maxParticipants: 2 }),
  ];
  await buildTier(raised, { name: 'PJ', quota: 1 });
  const undecided = await previewImport(app, raised, file);
  expect([undecided.overflowCount, (await undecided.apply()).code, await roster(raised)]).toEqual([
    1,
    'VALIDATION',
    [],
  ]);
  await importFile(app, raised, file, { overflow: 'RAISE_LIMITS' });
  expect(await raised.owner.event(raised.eventId, 'maxParticipants tiers { quota heldSeats }')).toEqual({
    maxParticipants: 2,
    tiers: [{ quota: 2, heldSeats: 2 }],
  });

  const stale = await previewImport(app, queued, file, { overflow: 'WAITING_LIST' });
  await (await app.user()).run(op.REGISTER, queued);
  expect([(await stale.apply()).code, (await roster(queued)).length]).toEqual(['CONFLICT', 1]);
  expect(
    (await importFile(app, queued, file, { overflow: 'WAITING_LIST' })).rows.map(({ status }) => status),
  ).toEqual(['CONFIRMED', 'WAITING_LIST']);
});

test('a failure half-way leaves nothing, and the file can be applied again', async () => {
  const game = await buildEvent(app);
  const preview = await previewImport(app, game, [HEADER, ODILE, TANGUY]);
  await app.sql("INSERT INTO rate_limits SELECT 'claim:' || $1, 5000, '2100-01-01'", [
    hashToken(game.owner.id),
  ]);
  expect((await preview.apply({ invite: true })).code).toBe('TOO_MANY_ATTEMPTS');
  expect([await roster(game), await game.owner.event(game.eventId, 'tiers { id }')]).toEqual([
    [],
    { tiers: [] },
  ]);
  expect((await preview.apply()).code).toBeUndefined();
});

test('importing people who wait beside free seats pauses the offers rather than mail them', async () => {
  const game = await buildEvent(app);
  const { pausesOffers } = await importFile(app, game, [
    'Prénom;Nom;E-mail;Statut',
    'Odile;Ilvane;odile@example.org;Liste d’attente',
    'Yann;Roux;;',
  ]);
  expect([pausesOffers, await app.mails()]).toEqual([true, []]);
  expect(await game.owner.event(game.eventId, 'offersPaused candidateCount')).toEqual({
    offersPaused: true,
    candidateCount: 1,
  });
});

test('doubts, unknown columns and bad rows are the organiser’s to settle', async () => {
  const game = await buildEvent(app);
  const file = ['Qui;Famille;Né le;Payé', 'Odile;Ilvane;01/02/1990;1.200', 'Yann;Roux;31/31/1990;'];
  const guessed = await previewImport(app, game, file);
  expect([guessed.rows, guessed.refusal]).toEqual([[], expect.stringMatching('Aucune colonne')]);
  const columns = ['FIRST_NAME', 'LAST_NAME', 'BIRTH_DATE', 'PAID'].map((field, index) => ({ field, index }));
  const mapped = await previewImport(app, game, file, { columns });
  expect([mapped.dateDoubts, mapped.amountDoubts, (await mapped.apply()).code]).toEqual([
    [{ line: 2 }],
    [{ line: 2 }],
    'VALIDATION',
  ]);
  expect(plain(mapped.warnings[0].text)).toMatch('Ligne 3, « 31/31/1990 » : ce n’est pas une date valide');
  const { rows } = await importFile(app, game, file, {
    columns,
    dateOrder: 'MONTH_FIRST',
    decimalMark: 'COMMA',
  });
  expect(rows[0].details.map(plain)).toEqual(['Naissance : 02/01/1990', 'Paiement : 1 200 €']);
  expect((await previewImport(app, game, ['Prénom;Nom', `Odile;${'x'.repeat(201)}`])).refusal).toMatch(
    'Ligne 2',
  );
});

test('a file is its uploader’s alone, for a day, and its amounts need the money area', async () => {
  const game = await buildEvent(app, { players: 1 });
  const host = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  const upload = async (user, file = [HEADER]) => (await uploadImport(app, user, game.eventId, file)).status;
  expect([await upload(app.guest), await upload(game.players[0]), await upload(host, [''])]).toEqual([
    401, 403, 422,
  ]);
  const { args } = await previewImport(app, game, [HEADER, ODILE]);
  expect((await host.tryCall('importPreview', args)).code).toBe('NOT_FOUND');
  expect((await importFile(app, { ...game, owner: host }, [HEADER, ODILE])).warnings[0].text).toMatch(
    'paiements ne sont pas importés',
  );
  expect((await roster(game))[1]).toBe('Odile CONFIRMED undefined 0 8500');
  app.advance({ hours: 24 });
  await app.sweep();
  expect((await game.owner.tryCall('importPreview', args)).code).toBe('NOT_FOUND');
});

test('someone who was cancelled, erased or brought back never pays twice', async () => {
  const sheet = (status) => ['Prénom;Nom;E-mail;Payé;Statut', `Odile;Ilvane;retour@example.org;85;${status}`];
  const [added, returning, erased] = await Promise.all(
    [1, 2, 3].map(() => buildEvent(app, { priceCents: 85_00 })),
  );
  const people = [{ firstName: 'Odile', lastName: 'Ilvane', email: 'retour@example.org' }];
  const [{ id }] = await added.owner.call('addParticipants', { eventId: added.eventId, people }, 'id');
  await added.owner.call('addLedgerLine', {
    registrationId: id,
    input: { kind: 'PAYMENT', amountCents: 85_00, method: 'CASH' },
  });
  const older = await exportFile(added.owner, added.eventId);
  await added.owner.run(op.CANCEL, { id });
  await added.owner.call('addLedgerLine', {
    registrationId: id,
    input: { kind: 'REFUND', amountCents: 85_00, method: 'CASH' },
  });
  for (const file of [older, sheet('Confirmé')]) await importFile(app, added, file);
  expect(await roster(added)).toEqual(['Odile CANCELLED undefined 0 0']);

  for (const status of ['Confirmé', 'Annulé', 'Confirmé', 'Confirmé'])
    await importFile(app, returning, sheet(status));
  expect(await roster(returning)).toEqual([
    'Odile CANCELLED undefined 0 0',
    'Odile CONFIRMED undefined 8500 0',
  ]);

  await importFile(app, erased, sheet('Confirmé'));
  const odile = await app.user({ email: 'retour@example.org', password_hash: await passwordHash() });
  await odile.call(
    'acceptClaim',
    (await erased.owner.event(erased.eventId, 'registrations { id }')).registrations[0],
  );
  await odile.call('deleteAccount', { password: PASSWORD });
  expect((await importFile(app, erased, sheet('Confirmé'))).counts.unchanged).toBe(1);
});

test('nobody inherits answers through a ticket number or a change of address', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  await importFile(app, game, [HEADER, TANGUY]);
  const [{ id: registrationId }] = (await owner.event(eventId, 'registrations { id }')).registrations;
  await owner.call('saveAnswers', {
    registrationId,
    answers: [{ questionId: await buildQuestion(game, { topic: 'FIRST_AID' }), values: ['Asthme'] }],
  });
  expect((await importFile(app, game, [HEADER, TANGUY.replace('Tanguy', 'Lise')])).counts.created).toBe(1);
  const host = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  const input = { firstName: 'Tanguy', lastName: 'Ilvane', email: host.email };
  expect((await host.tryCall('updateUnclaimed', { registrationId, input })).fields).toHaveProperty('email');
  await importFile(app, { eventId, owner: host }, [HEADER, TANGUY.replace('odile@example.org', host.email)]);
  expect((await owner.registration(registrationId, 'user { email }')).user.email).toBe('odile@example.org');
});

test('a shop’s « Place PJ » is the event’s « PJ », but a reduced price is a tier of its own', async () => {
  const game = await buildEvent(app);
  for (const name of ['PJ', 'Tarif PNJ']) await buildTier(game, { name });
  const rows = ['Odile;Ilvane;Place PJ', 'Tanguy;Ilvane;Billet PNJ', 'Maud;Perrin;Place PJ réduit'];
  await importFile(app, game, ['Prénom;Nom;Tarif', ...rows]);
  const { registrations } = await game.owner.event(game.eventId, 'registrations { tier { name } }');
  expect(registrations.map(({ tier }) => tier.name)).toEqual(['PJ', 'Tarif PNJ', 'Place PJ réduit']);
});

test('a new tier is not priced at a deposit, nor put on public sale', async () => {
  const game = await buildEvent(app);
  const rows = ['A;Roux;PJ;30', 'B;Roux;PJ;30', 'C;Roux;PJ;85', 'D;Roux;Orga;0'];
  const header = 'Prénom;Nom;Tarif;Payé';
  expect((await previewImport(app, game, [header, 'A;Roux;PJ;50000'])).refusal).toMatch('Ligne 2');
  await importFile(app, game, [header, ...rows]);
  expect((await game.owner.event(game.eventId, 'tiers { priceCents needsAccessCode }')).tiers).toEqual(
    [85_00, 0].map((priceCents) => ({ priceCents, needsAccessCode: true })),
  );
});

test('an amount that is cut because of a payment entered by hand is flagged', async () => {
  const game = await buildEvent(app, { priceCents: 85_00 });
  const sheet = (paid) => ['Prénom;Nom;Payé;Statut', `Odile;Ilvane;${paid};Confirmé`];
  await importFile(app, game, sheet(0));
  const [{ id: registrationId }] = (await game.owner.event(game.eventId, 'registrations { id }'))
    .registrations;
  await game.owner.call('addLedgerLine', {
    registrationId,
    input: { kind: 'PAYMENT', amountCents: 15_00, method: 'CASH' },
  });
  expect((await previewImport(app, game, sheet(85))).rows[0].details.map(plain)).toEqual([
    'Paiement : 70 €',
    expect.stringMatching('^À vérifier'),
  ]);
});

test('a column can answer a text question, once, for those who may read it', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  const questionId = await buildQuestion(game, { topic: 'DIET' });
  const sheet = (text) => [
    'Prénom;Nom;Allergies;Statut',
    `Odile;Ilvane;${text};Confirmé`,
    'Yann;Roux;Lait;Annulé',
  ];
  const settings = { answers: [{ index: 2, questionId }] };
  const host = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  await expect(previewImport(app, { eventId, owner: host }, sheet('Noix'), settings)).rejects.toThrow(
    'données de santé',
  );
  expect((await previewImport(app, game, sheet('x'.repeat(201)), settings)).refusal).toMatch('Ligne 2');
  expect((await importFile(app, game, sheet('Noix'), settings)).warnings).toEqual([]);
  expect((await importFile(app, game, sheet('Autre'), settings)).counts.unchanged).toBe(2);
  const answers = async (reader) =>
    (await reader.event(eventId, 'registrations { answers { text } }')).registrations.flatMap(
      (one) => one.answers,
    );
  expect([await answers(owner), await answers(host)]).toEqual([[{ text: 'Noix' }], []]);
});
