import { randomUUID } from 'node:crypto';

/** A live account that has no usable key, for tests that ask no provider. Returns its id. */
export async function buildAccountRow(app, event_id) {
  const id = randomUUID();
  await app.insert('payment_accounts', {
    id,
    event_id,
    provider: 'STRIPE',
    is_test: true,
    sealed_credentials: '',
    connected_at: app.now,
  });
  return id;
}

/** On a checkout of the event's latest account, which nothing watches any more. Returns its id. */
export async function buildAlert(app, event_id, registration_id) {
  const id = randomUUID();
  const [account] = await app.sql(
    'SELECT id, provider FROM payment_accounts WHERE event_id = $1 ORDER BY retired_at DESC',
    [event_id],
  );
  const common = { id, event_id, registration_id, amount_cents: 1_00, created_at: app.now };
  await app.insert('checkouts', {
    ...common,
    account_id: account.id,
    provider: account.provider,
    external_id: id,
    status: 'ABANDONED',
    deadline: app.now,
  });
  await app.insert('payment_alerts', { ...common, checkout_id: id, kind: 'MISMATCH' });
  return id;
}
