import { buildEvent, buildTier, plain } from '../../../../test/harness/builders.js';
import {
  buildPayingEvent,
  enter,
  join,
  paymentOf,
  setTerms,
} from '../../../../test/harness/offline-payments.js';
import { textOfPdf } from '../../../../test/harness/pdf.js';
import { getAs } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { importFile } from '../../../../test/harness/transfer.js';

const app = useApp();

const TOTALS = 'expectedCents receivedCents refundedCents outstandingCents toRefundCents';

/** Ann has paid all but half her donation. Idir, a member, is late. Yann left, and is partly refunded. */
async function buildBooks() {
  const game = await buildEvent(app);
  await setTerms(game, { membershipCents: 10_00, acceptsDonations: true, depositCents: 30_00, graceDays: 1 });
  const full = await buildTier(game, { name: 'PJ', priceCents: 80_00 });
  const reduced = await buildTier(game, { name: 'PNJ', priceCents: 40_00 });
  await buildTier(game, { name: 'Invité' });
  const ann = await join(app, game, { tierId: full }, { first_name: 'Ann', last_name: 'Le Gall' });
  const idir = await join(app, game, { tierId: full }, { first_name: 'Idir', last_name: 'Benali' });
  const yann = await join(app, game, { tierId: reduced }, { first_name: 'Yann', last_name: '=Roux' });
  await ann.player.call('setDonation', { registrationId: ann.id, amountCents: 20_00 });
  const receipt = await enter(game, ann.id, 'PAYMENT', 100_00, {
    method: 'TRANSFER',
    valueDay: '2027-03-08',
  });
  await idir.player.call('setMembership', { registrationId: idir.id, isMember: true });
  await enter(game, idir.id, 'DISCOUNT', 15_50);
  await enter(game, yann.id, 'PAYMENT', 50_00);
  await yann.player.call('cancelRegistration', { id: yann.id });
  await enter(game, yann.id, 'REFUND', 20_00, { method: 'CASH' });
  app.advance({ days: 2 });
  return { ...game, ann, idir, receipt };
}

const totals = (...euros) =>
  Object.fromEntries(TOTALS.split(' ').map((name, index) => [name, euros[index] * 100]));

test('the finances add up, by tier and by method, with memberships and donations apart', async () => {
  const { owner, eventId } = await buildBooks();
  const { finances } = await owner.event(
    eventId,
    `finances { totals { ${TOTALS} } overdueCents byTier { name totals { ${TOTALS} } } byMethod { method receivedCents refundedCents }
       memberships { count expectedCents receivedCents } donations { count expectedCents receivedCents } }`,
  );
  expect(finances).toEqual({
    totals: totals(174.5, 150, 20, 74.5, 30),
    overdueCents: 30_00,
    memberships: { count: 1, expectedCents: 10_00, receivedCents: 10_00 },
    donations: { count: 1, expectedCents: 20_00, receivedCents: 10_00 },
    byTier: [
      { name: 'PJ', totals: totals(174.5, 100, 0, 74.5, 0) },
      { name: 'PNJ', totals: totals(0, 50, 20, 0, 30) },
    ],
    byMethod: [
      { method: 'TRANSFER', receivedCents: 100_00, refundedCents: 0 },
      { method: 'CHEQUE', receivedCents: 50_00, refundedCents: 0 },
      { method: 'CASH', receivedCents: 0, refundedCents: 20_00 },
    ],
  });
  const sums = finances.totals;
  expect(sums.receivedCents - sums.refundedCents + sums.outstandingCents - sums.toRefundCents).toBe(
    sums.expectedCents,
  );
});

test('the accounting files agree with the finances, and hold no formula', async () => {
  const { owner, eventId, ann, receipt } = await buildBooks();
  const read = async (list) => {
    const { base64 } = await owner.call('accountingFile', { eventId, list, format: 'CSV' }, 'base64');
    const [titles, ...rows] = Buffer.from(base64, 'base64')
      .toString()
      .trim()
      .split('\r\n')
      .map((row) => row.replaceAll('"', '').split(';'));
    return rows.map((cells) => Object.fromEntries(titles.map((title, index) => [title, cells[index]])));
  };
  const sums = (rows, ...titles) =>
    titles.map((title) => rows.reduce((sum, row) => sum + Number(row[title].replace(',', '.')), 0));
  const journal = await read('JOURNAL');
  expect(sums(journal, 'Facturé', 'Encaissé', 'Remboursé')).toEqual([174.5, 150, 20]);
  expect(journal.filter(({ Prénom }) => Prénom === 'Ann').map(({ Nature }) => Nature)).toEqual([
    'Vente',
    'Adhésion',
    'Don',
    'Paiement',
  ]);
  expect(journal.find(({ Moyen }) => Moyen === 'Virement')).toMatchObject({
    Date: '2027-03-08',
    Référence: (await paymentOf(owner, ann.id, 'reference')).reference,
    Tarif: 'PJ',
    Reçu: receipt.receiptNumber,
    'Saisi le': '2027-03-10',
  });
  const balances = await read('BALANCES');
  expect(
    sums(balances, 'Attendu', 'Dont adhésion', 'Dont don', 'Reste dû', 'Dont en retard', 'À rembourser'),
  ).toEqual([174.5, 10, 20, 74.5, 30, 30]);
  expect(balances.map(({ Nom }) => Nom)).toEqual(["'=Roux", 'Benali', 'Le Gall']);
});

test('the history words each change of money, and a person’s own choices in their history alone', async () => {
  const { owner, eventId, ann, idir } = await buildBooks();
  await owner.call('setPayee', { eventId, input: { name: 'Les Veilleurs' } });
  await owner.call('remindToPay', { eventId });
  await owner.call('accountingFile', { eventId, format: 'CSV' });
  const history = async (more = {}) =>
    (await owner.call('eventHistory', { eventId, limit: 100, ...more }, 'items { summary }')).items.map(
      ({ summary }) => plain(summary),
    );
  const whole = await history();
  expect(whole).toEqual(
    expect.arrayContaining([
      'a modifié les conditions de paiement',
      'a modifié les coordonnées de paiement',
      'a enregistré un paiement de 100 € pour Ann Le Gall',
      'a enregistré une remise de 15,50 € pour Idir Benali',
      'a relancé 2 paiements',
      'a exporté le fichier comptable « Journal »',
    ]),
  );
  expect(whole.join()).not.toMatch(/un don|adhésion/);
  expect(await history({ registrationId: ann.id })).toContain('a choisi un don de 20 €');
  expect(await history({ registrationId: idir.id })).toContain('a indiqué que l’adhésion est déjà réglée');
});

test('the admins’ report counts money on the day it was recorded, less corrections', async () => {
  app.now = new Date('2027-02-01T10:00:00Z');
  const game = await buildPayingEvent(app);
  await enter(game, game.id, 'PAYMENT', 80_00, { valueDay: '2027-01-15' });
  await game.owner.call('reverseLedgerLine', { id: (await enter(game, game.id, 'PAYMENT', 5_00)).id });
  app.advance({ days: 1 });
  await enter(game, game.id, 'REFUND', 12_50);
  const admin = await app.user({ role: 'ADMIN' });
  const days = { from: '2027-02-01', to: '2027-02-02' };
  expect((await admin.call('report', days, 'periods { receivedCents refundedCents }')).periods).toEqual([
    { receivedCents: 80_00, refundedCents: 0 },
    { receivedCents: 0, refundedCents: 12_50 },
  ]);
  const { base64 } = await admin.call('reportFile', { ...days, format: 'CSV' }, 'base64');
  expect(Buffer.from(base64, 'base64').toString().trim()).toMatch(/;"80,00";"12,50"$/);
});

test('receipts are numbered without a gap within an event, whatever is refused, reversed or imported', async () => {
  const game = await buildPayingEvent(app);
  const { owner, eventId, id } = game;
  const elsewhere = await buildPayingEvent(app);
  await owner.call('reverseLedgerLine', { id: (await enter(game, id, 'PAYMENT', 1_00)).id });
  await expect(enter(game, id, 'PAYMENT', 1_00, { valueDay: '2027-03-11' })).rejects.toThrow('futur');
  expect((await enter(elsewhere, elsewhere.id, 'PAYMENT', 1_00)).receiptNumber).toMatch(/-0001$/);
  await Promise.all([2_00, 3_00].map((cents) => enter(game, id, 'PAYMENT', cents)));
  await enter(game, id, 'REFUND', 1_00);
  await importFile(app, game, ['Prénom;Nom;Payé', 'Ann;Le Gall;80', 'Idir;Benali;40']);
  const { registrations } = await owner.event(eventId, 'registrations { ledger { receiptNumber } }');
  const numbers = registrations.flatMap(({ ledger }) =>
    ledger.flatMap(({ receiptNumber }) => receiptNumber ?? []),
  );
  expect(numbers.sort()).toEqual(
    [1, 2, 3, 4, 5].map((rank) => `${eventId.slice(0, 6).toUpperCase()}-000${rank}`),
  );
});

test('a receipt shows the account as it stood, and says when it was refunded or reversed since', async () => {
  const game = await buildBooks();
  const { owner, eventId, ann, receipt } = game;
  const open = (id) => getAs(app, ann.player, `/downloads/receipts/${id}.pdf`);
  const read = async () => textOfPdf((await open(receipt.id)).bytes);
  await owner.call('setPayee', {
    eventId,
    input: { name: 'Les Veilleurs', address: '3 rue du Guet\n44350 Guérande' },
  });
  const first = await read();
  for (const words of [
    receipt.receiptNumber,
    'Montant reçu : 100 €',
    'Les Veilleurs 3 rue du Guet 44350 Guérande',
    'Ann Le Gall',
    'Date du paiement 08/03/2027',
    'Virement',
    'Inscription PJ 80 € Adhésion 10 € Don 20 € Total à payer 110 €',
    'Reste à payer 10 €',
    'ni un reçu fiscal',
  ])
    expect(first).toContain(words);

  await enter(game, ann.id, 'PAYMENT', 10_00);
  expect(await read()).toBe(first);
  const refund = await enter(game, ann.id, 'REFUND', 4_00);
  expect(await read()).toContain('Remboursé depuis, sur cette inscription : 4 €');
  await owner.call('reverseLedgerLine', { id: receipt.id });
  expect(await read()).toContain('n’est plus valable');
  for (const id of [refund.id, 'aucun']) expect((await open(id)).status).toBe(404);
});
