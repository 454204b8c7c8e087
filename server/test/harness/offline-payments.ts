import { buildEvent } from './builders.js';

export const IBAN = 'FR76 3000 6000 0112 3456 7890 189';

export const setTerms = ({ owner, eventId }, input, more = {}) =>
  owner.call('setPaymentTerms', { eventId, input, ...more });

/** A newcomer, with the id of their registration. */
export async function join(app, { eventId }, args = {}, columns = {}) {
  const player = await app.user(columns);
  const { id } = await player.call('register', { eventId, ...args }, 'id');
  return { player, id };
}

/** An event at 80 € with these terms, and one player who registered under them. */
export async function buildPayingEvent(app, terms = {}, input = {}) {
  const game = await buildEvent(app, { priceCents: 80_00, ...input });
  await setTerms(game, terms);
  return { ...game, ...(await join(app, game)) };
}

/** By cheque, where money moves. Returns the line. */
export async function enter({ owner }, registrationId, kind, amountCents, more = {}) {
  const input = { kind, amountCents, method: 'CHEQUE', ...more };
  const { ledger } = await owner.call(
    'addLedgerLine',
    { registrationId, input },
    'ledger { id receiptNumber }',
  );
  return ledger.at(-1);
}

export const dueOf = async ({ owner }, id) =>
  (await owner.registration(id, 'balance { dueCents }')).balance.dueCents;

export const paymentOf = async (user, id, selection) =>
  (await user.registration(id, `payment { ${selection} }`)).payment;
