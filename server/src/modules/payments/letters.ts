import type { Transaction } from '../../kernel/context.js';
import { quoted } from '../../kernel/french.js';
import { formatAmount } from '../../kernel/money.js';
import type { Letter } from '../accounts/index.js';
import type { GameEvent } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import {
  about,
  balanceOf,
  confirmHeldSeat,
  confirmIfCovered,
  findLedgerLines,
  type Registration,
  withBalance,
} from '../registrations/index.js';

export function paymentLetter(
  event: GameEvent,
  { id }: Registration,
  subject: string,
  paragraphs: string[],
): Letter {
  return {
    ...about(event, subject, paragraphs),
    action: { label: 'Voir mes paiements', path: `/registrations/${id}` },
  };
}

async function tell(tx: Transaction, registration: Registration, letter: Letter): Promise<void> {
  const { dueCents } = balanceOf(await findLedgerLines(tx, [registration.id]));
  await notifyUsers(tx, [registration.userId], withBalance(letter, dueCents));
}

/** One letter, which also confirms a held seat if the payment `isEnough`, or if the balance says so. */
export async function acknowledgePayment(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  { cents, isEnough }: { cents: number; isEnough: boolean },
): Promise<void> {
  const news = `Votre paiement de ${formatAmount(cents)} pour ${quoted(event.title)} est bien reçu. Son reçu est sur la page de l’inscription.`;
  if (await (isEnough ? confirmHeldSeat : confirmIfCovered)(tx, event, registration, news)) return;
  const seatless = registration.status === 'CANCELLED' && registration.keptCents === 0;
  const warning = seatless
    ? ['Il est arrivé après la fin de votre inscription, et ne vous rend pas de place.']
    : [];
  await tell(tx, registration, paymentLetter(event, registration, 'Paiement reçu', [news, ...warning]));
}

export function acknowledgeRefund(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  cents: number,
): Promise<void> {
  const news = `Un remboursement de ${formatAmount(cents)} a été fait pour ${quoted(event.title)}. Il peut mettre quelques jours à vous parvenir.`;
  return tell(tx, registration, paymentLetter(event, registration, 'Remboursement', [news]));
}

/** To the owner, and to the organizers who hold the money area. */
export async function tellTreasurers(
  tx: Transaction,
  event: GameEvent,
  subject: string,
  text: string,
): Promise<void> {
  const treasurers = await tx.db.query<{ id: string }[]>(
    `SELECT $2::uuid AS id UNION SELECT user_id FROM event_standing
     WHERE event_id = $1 AND kind = 'ORGANIZER' AND (areas IS NULL OR 'MONEY' = ANY(areas))`,
    [event.id, event.ownerId],
  );
  const action = { label: 'Voir les paiements', path: `/events/${event.id}/manage/payments` };
  await notifyUsers(
    tx,
    treasurers.map(({ id }) => id),
    { ...about(event, subject, [text]), action },
  );
}
