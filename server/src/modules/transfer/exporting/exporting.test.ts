import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import {
  buildChild,
  buildEvent,
  buildQuestion,
  buildTier,
  joinTeam,
} from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { exportFile, exportRows, importFile } from '../../../../test/harness/transfer.js';

const app = useApp();
const FORMULAS = ['=1+1', '+SUM(A1)', '-2+3', '@cmd'];

/** Every kind of registration, with the values that spreadsheets like to damage. */
async function buildMixedEvent() {
  const game = await buildEvent(app, { players: 3, maxParticipants: 9, priceCents: 85_50 });
  const { owner, eventId, players, registrations } = game;
  await players[0].call('register', { eventId, childId: await buildChild(players[0]) });
  await owner.call('addLedgerLine', {
    registrationId: registrations[1].id,
    input: { kind: 'PAYMENT', amountCents: 40_25, method: 'CASH' },
  });
  await players[1].run(op.CANCEL, registrations[1]);
  await players[1].run(op.REGISTER, { eventId });
  await buildTier(game, { name: '=PNJ; "spécial"' });
  await owner.call('createTeamColumn', { eventId, name: 'Valide', isRequirement: true });
  const people = [
    { firstName: 'Odile', lastName: 'Ilvane', phone: '01 99 00 12 34', birthDate: '1990-02-01' },
    { firstName: 'Ann', lastName: 'Œuvre', phone: '+44 20 7946 0123', email: 'ann@example.org' },
    ...FORMULAS.map((lastName) => ({ firstName: 'Rusé', lastName })),
  ];
  await owner.call('addParticipants', { eventId, people, overflow: 'WAITING_LIST' });
  return game;
}

test.each(['CSV', 'XLSX'])(
  'a %s export, imported again, changes nothing, and gives another event the same people',
  async (format) => {
    const game = await buildMixedEvent();
    const stored = () =>
      Promise.all(
        ['registrations', 'users', 'profiles', 'ledger_lines', 'tiers'].map((table) =>
          app.sql(`SELECT t::text FROM ${table} t ORDER BY 1`),
        ),
      );
    const before = await stored();
    const file = await exportFile(game.owner, game.eventId, { format });
    expect((await importFile(app, game, file)).counts).toEqual({ created: 0, updated: 0, unchanged: 10 });
    expect(await stored()).toEqual(before);

    const other = await buildEvent(app);
    await importFile(app, other, file);
    const { registrations } = await other.owner.event(
      other.eventId,
      'registrations { user { lastName phone birthDate } }',
    );
    expect(registrations.map(({ user }) => user)).toEqual(
      expect.arrayContaining([
        { lastName: 'Ilvane', phone: '+33 1 99 00 12 34', birthDate: '1990-02-01' },
        { lastName: 'Œuvre', phone: '+44 20 7946 0123', birthDate: null },
        ...FORMULAS.map((lastName) => ({ lastName, phone: null, birthDate: null })),
      ]),
    );
  },
);

test('no spreadsheet takes a phone for a number, or a name for a formula', async () => {
  const { owner, eventId } = await buildMixedEvent();
  const csv = (await exportFile(owner, eventId, { format: 'CSV' })).toString();
  expect(csv).toMatch(/^\ufeffNom;Prénom;.*\r\n/);
  for (const text of [
    ';01 99 00 12 34;',
    ";'+44 20 7946 0123;",
    ';"-40,25";',
    ...FORMULAS.map((formula) => `\n'${formula};`),
  ])
    expect(csv).toContain(text);

  const parts = unzipSync(await exportFile(owner, eventId));
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
  const rows = await exportRows(owner, eventId);
  expect(rows.map((row) => row['Téléphone']).filter(Boolean)).toEqual(['01 99 00 12 34', '+44 20 7946 0123']);
  expect(rows.map((row) => row.Nom)).toEqual(expect.arrayContaining(FORMULAS));
});

test('phones come back from a CSV export that a French spreadsheet has saved, with or without their apostrophe', async () => {
  const { owner, eventId } = await buildMixedEvent();
  const csv = (await exportFile(owner, eventId, { format: 'CSV' })).toString().slice(1);
  for (const saved of [csv, csv.replace("'+44", '+44')]) {
    const other = await buildEvent(app);
    await importFile(app, other, iconv.encode(saved, 'windows-1252'));
    const phones = (await exportRows(other.owner, other.eventId)).map((row) => row['Téléphone']);
    expect(phones.filter(Boolean)).toEqual(['01 99 00 12 34', '+44 20 7946 0123']);
  }
});

test('the ready lists hold who they should', async () => {
  const game = await buildEvent(app, { maxParticipants: 3 });
  const { owner, eventId } = game;
  await joinTeam(app, game, { role: 'GAME_MASTER' }, await app.user({ last_name: 'MJ' }));
  const [diet, aid, photo] = [
    await buildQuestion(game, { label: 'Régime', topic: 'DIET' }),
    await buildQuestion(game, { label: 'Santé', topic: 'FIRST_AID' }),
    await buildQuestion(game, { kind: 'CONSENT', topic: 'PHOTO' }),
  ];
  const people = {
    A: [{ photoConsent: true }, { [diet]: 'Vegan', [photo]: 'Non' }],
    B: [{ dietaryRestrictions: 'Sans accord' }, { [aid]: 'Asthme', [photo]: 'Oui' }],
    C: [{ dietaryRestrictions: 'Sans gluten', healthConsent: true }, {}],
    Waiting: [{}, { [diet]: 'Vegan' }],
  };
  for (const [name, [input, answers]] of Object.entries(people)) {
    const player = await app.user({ last_name: name });
    await player.run(op.UPDATE_PROFILE, { input });
    const { id: registrationId } = await player.run(op.REGISTER, { eventId });
    await player.call('saveAnswers', {
      registrationId,
      answers: Object.entries(answers).map(([questionId, value]) => ({ questionId, values: [value] })),
    });
  }
  const list = async (name, ...titles) =>
    (await exportRows(owner, eventId, { list: name })).map((row) =>
      [row.Nom, ...titles.map((title) => row[title])].join(),
    );
  expect(await list('KITCHEN', 'Question : Régime', 'Régime alimentaire (profil)')).toEqual([
    'A,Vegan,',
    'C,,Sans gluten',
  ]);
  expect(await list('FIRST_AID', 'Question : Santé')).toEqual(['A,', 'B,Asthme', 'C,']);
  expect(await list('PHOTO_REFUSALS', 'Motif')).toEqual(['A,A refusé', 'C,N’a pas donné son accord']);
  expect(await list('INSURER', 'Rôle')).toEqual([
    'Perrin,Organisation',
    'MJ,Maître du jeu',
    'A,Participant',
    'B,Participant',
    'C,Participant',
  ]);
});
