import { Any, IsNull } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { typeset } from '../../../kernel/french.js';
import { listLoader, type LoadingContext } from '../../../kernel/loaders.js';
import { formatAmount } from '../../../kernel/money.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import {
  balanceOf,
  findRegistration,
  journalRegistrations,
  loadLedger,
  METHOD_NAMES,
} from '../../registrations/index.js';
import type { Checkout } from '../checkouts/checkout.entity.js';
import { tellTreasurers } from '../letters.js';
import { type AlertKind, PaymentAlert } from './alert.entity.js';

/** These end by themselves once nothing is owed to the person. */
const MENDED_BY_REFUND: AlertKind[] = ['SEAT_GONE', 'OVERPAID', 'REFUND_FAILED'];

export function describeAlert(
  { kind, amountCents }: Pick<PaymentAlert, 'kind' | 'amountCents'>,
  checkout: Checkout,
): string {
  const [amount, provider] = [formatAmount(amountCents), METHOD_NAMES[checkout.provider]];
  const sentences: Record<AlertKind, string> = {
    SEAT_GONE: `Un paiement est arrivé alors que la place n’était plus réservée : ${amount} à rembourser.`,
    OVERPAID: `Un paiement est arrivé en trop, peut-être depuis un second onglet : ${amount} à rembourser.`,
    WRONG_AMOUNT: `${provider} a encaissé ${amount} au lieu de ${formatAmount(checkout.amountCents)}. Le montant reçu est inscrit : vérifiez le solde.`,
    MISMATCH: `${provider} annonce un paiement dont la devise ou la référence n’est pas la bonne. Il n’est pas inscrit : cherchez ${checkout.externalId} chez ${provider}.`,
    DISPUTED: `Un paiement de ${amount} est contesté auprès de la banque. Répondez chez ${provider} ; si l’argent est repris, enregistrez ici un remboursement.`,
    REFUND_FAILED: `Un remboursement de ${amount} a échoué chez ${provider} : il reste à faire.`,
  };
  return typeset(sentences[kind]);
}

/** Once per checkout and kind, except that a refund can fail again. The event is locked. */
export async function raiseAlert(
  tx: Transaction,
  event: GameEvent,
  checkout: Checkout,
  kind: AlertKind,
  amountCents: number,
): Promise<void> {
  const { id: checkoutId, eventId, registrationId } = checkout;
  if (kind === 'REFUND_FAILED') await tx.db.delete(PaymentAlert, { checkoutId, kind });
  if (await tx.db.existsBy(PaymentAlert, { checkoutId, kind })) return;
  const alert = { id: newId(), eventId, registrationId, checkoutId, kind, amountCents, createdAt: tx.now };
  await tx.db.insert(PaymentAlert, alert);
  await tellTreasurers(tx, event, 'Paiement à vérifier', describeAlert(alert, checkout));
}

const loadUndismissed = listLoader(
  (ctx, ids) =>
    ctx.db.find(PaymentAlert, {
      where: { eventId: Any(ids), dismissedAt: IsNull() },
      order: { createdAt: 'ASC', id: 'ASC' },
    }),
  (alert) => alert.eventId,
);

export async function loadAlerts(ctx: LoadingContext, eventId: string): Promise<PaymentAlert[]> {
  const alerts = await loadUndismissed(ctx, eventId);
  const ledgers = await Promise.all(alerts.map(({ registrationId }) => loadLedger(ctx, registrationId)));
  return alerts.filter(
    ({ kind }, index) => !MENDED_BY_REFUND.includes(kind) || balanceOf(ledgers[index] ?? []).dueCents < 0,
  );
}

export function findAlert(ctx: Context, id: string): Promise<PaymentAlert> {
  return findOrRefuse(ctx.db, PaymentAlert, id, 'Signalement non trouvé');
}

export async function dismissAlert(tx: Transaction, id: string): Promise<GameEvent> {
  const { eventId, registrationId } = await findAlert(tx, id);
  const event = await lockEvent(tx, eventId);
  const { affected } = await tx.db.update(
    PaymentAlert,
    { id, dismissedAt: IsNull() },
    { dismissedAt: tx.now },
  );
  if (affected)
    await journalRegistrations(tx, 'payment_alert.dismissed', [await findRegistration(tx, registrationId)]);
  return event;
}
