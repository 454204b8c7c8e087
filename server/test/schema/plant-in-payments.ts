import { marker } from './secrets.js';

async function plantInAccount(app, owner, eventId, helloAsso) {
  const [organizationSlug, key] = ['organization_slug', 'sealed_credentials'].map((column) =>
    marker(`payment_accounts.${column}`),
  );
  const credentials = { organizationSlug, clientId: `${key}-id`, clientSecret: `${key}-secret` };
  helloAsso.addAccount({ credentials });
  await owner.call('connectHelloAsso', { eventId, input: credentials });
  const [{ sealed }] = await app.sql('SELECT sealed_credentials AS sealed FROM payment_accounts');
  return [sealed, key];
}

async function plantInPayee(app, owner, eventId) {
  const [name, address, iban, bic, instructions] = ['name', 'address', 'iban', 'bic', 'instructions'].map(
    (column) => marker(`payees.${column}`),
  );
  await owner.call('setPayee', { eventId, input: { name, address, instructions } });
  await app.sql('UPDATE payees SET iban = $1, bic = $2', [iban, bic]);
}

/** The player pays online, and is to be refunded by hand. The other player leaves a page open, and stays in debt. */
async function plantInCheckouts(app, { owner, player, otherPlayer }, world, helloAsso) {
  const { registrationId, otherRegistrationId } = world;
  await owner.call('addLedgerLine', {
    registrationId,
    input: { kind: 'CHARGE', amountCents: 3_00, label: 'Cape' },
  });
  await helloAsso.pay((await player.call('startCheckout', { registrationId }, 'url')).url);
  await player.call('checkPayments', { registrationId });
  await owner.call('refundPayment', { registrationId, amountCents: 3_00, refundableCents: 4_00 });
  await app.sql('UPDATE online_payments SET external_id = $1', [marker('online_payments.external_id')]);

  await owner.call('addLedgerLine', {
    registrationId: otherRegistrationId,
    input: { kind: 'PAYMENT', amountCents: 1_00, method: 'CASH' },
  });
  await otherPlayer.call('startCheckout', { registrationId: otherRegistrationId });
  await app.sql(
    `WITH open AS (UPDATE checkouts SET external_id = $2, url = $3, check_at = NULL WHERE registration_id = $1 RETURNING *)
     INSERT INTO payment_alerts SELECT id, event_id, registration_id, id, 'MISMATCH', amount_cents, created_at FROM open`,
    [otherRegistrationId, marker('checkouts.external_id'), marker('checkouts.url')],
  );
}

/** Returns the arguments that lead to what it planted, and the forms of the account's key. */
export async function plantInPayments(app, people, world, helloAsso) {
  const { owner } = people;
  const { eventId } = world;
  await owner.call('setPaymentTerms', { eventId, input: { refundSteps: [{ daysBefore: 1, percent: 50 }] } });
  await plantInPayee(app, owner, eventId);
  const key = await plantInAccount(app, owner, eventId, helloAsso);
  await plantInCheckouts(app, people, world, helloAsso);
  await owner.call('remindToPay', { eventId });
  return {
    entries: {
      'Event.notificationUrl': ['provider: HELLOASSO'],
      'Query.accountingFile': [`eventId: "${eventId}", format: CSV`],
    },
    standIns: { 'payment_accounts.sealed_credentials': key },
  };
}
