import { buildAccountRow, buildAlert } from '../harness/payment-rows.js';

const METHODS = ['TRANSFER', 'CHEQUE', 'CASH', 'OTHER'];

/** Each of the `size` seated players has paid a little, and has an alert. The viewer owes something wherever they play. */
export async function addPayments(app, { owner, eventId, registrations }, viewer, size) {
  const refundSteps = Array.from({ length: size / 2 }, (_, daysBefore) => ({ daysBefore, percent: 50 }));
  await owner.call('setPaymentTerms', { eventId, input: { depositCents: 10, refundSteps } });
  await owner.call('setPayee', { eventId, input: { name: 'Les Veilleurs' } });
  await buildAccountRow(app, eventId);
  for (const [index, { id: registrationId }] of registrations.slice(0, size).entries()) {
    const input = { kind: 'PAYMENT', amountCents: 1, method: METHODS[index % METHODS.length] };
    await owner.call('addLedgerLine', { registrationId, input });
    await buildAlert(app, eventId, registrationId);
  }
  await app.sql(
    `WITH own AS (SELECT id, event_id FROM registrations WHERE user_id = $1),
       payee AS (INSERT INTO payees (event_id, name) SELECT event_id, 'La Halle' FROM own)
     INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, label, created_at)
       SELECT id, event_id, id, 'CHARGE', 100, 'Badge', $2 FROM own`,
    [viewer.id, app.now],
  );
}
