import type { Context, Transaction } from '../../../kernel/context.js';
import { dayOf, hourOfDay } from '../../../kernel/days.js';
import { formatDay, quoted } from '../../../kernel/french.js';
import { eachApart } from '../../../kernel/jobs.js';
import { withLoaders } from '../../../kernel/loaders.js';
import { formatAmount } from '../../../kernel/money.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { findRegistrations, findTerms, storeTerms } from '../../registrations/index.js';
import { loadPayee } from '../accounts/payee.js';
import { paymentLetter } from '../letters.js';
import type { Instalment } from '../standing/instalments.js';
import { loadStandings, type Standing } from '../standing/standing.js';
import { howToPay } from './how-to-pay.js';
import { loadReminder, PaymentReminder } from './reminder.entity.js';

const NOTICE_DAYS = 3;
const SENDING_HOUR = 9;

function describeInstalment({ kind, amountCents, dueOn, isOverdue }: Instalment): string {
  const day = dueOn && `, ${isOverdue ? 'attendu le' : 'au plus tard le'} ${formatDay(dueOn)}`;
  return `${kind === 'DEPOSIT' ? 'Acompte' : 'Solde'}\u00a0: ${formatAmount(amountCents)}${day ?? ''}`;
}

/** Mails those who owe something, pass `wants` and have had no reminder today. The event is locked. */
async function remind(
  tx: Transaction,
  event: GameEvent,
  wants: (standing: Standing, remindedAt?: Date) => boolean,
): Promise<number> {
  const reader = withLoaders(tx);
  const payee = await loadPayee(reader, event.id);
  const debtors = (await loadStandings(reader, event)).filter(
    ({ instalments, isProcessing }) => instalments.length > 0 && !isProcessing,
  );
  const last = await Promise.all(debtors.map(({ registration }) => loadReminder(reader, registration.id)));
  const today = hourOfDay(tx.now, event.timeZone, 0, 0);
  const chosen = debtors.filter((standing, index) => {
    const sentAt = last[index]?.sentAt;
    return (!sentAt || sentAt < today) && wants(standing, sentAt);
  });
  for (const standing of chosen) {
    const { registration, dueCents, instalments, overdueCents } = standing;
    const letter = paymentLetter(
      event,
      registration,
      overdueCents > 0 ? 'Paiement en retard' : 'Rappel de paiement',
      [
        `Il reste ${formatAmount(dueCents)} à payer pour ${quoted(event.title)}.`,
        ...(instalments.some(({ dueOn }) => dueOn) ? [instalments.map(describeInstalment).join('\n')] : []),
        ...howToPay(standing, payee),
        'Si votre paiement est déjà parti, ne tenez pas compte de ce message.',
      ],
    );
    await notifyUsers(tx, [registration.userId], letter);
    await tx.db.upsert(
      PaymentReminder,
      { registrationId: registration.id, eventId: event.id, sentAt: tx.now },
      ['registrationId'],
    );
  }
  return chosen.length;
}

export async function remindToPay(tx: Transaction, eventId: string, ids: string[] | null): Promise<number> {
  const event = await lockEvent(tx, eventId);
  const named = ids && new Set((await findRegistrations(tx, eventId, ids)).map(({ id }) => id));
  const count = await remind(tx, event, ({ registration }) => named?.has(registration.id) ?? true);
  if (count > 0) await recordAudit(tx, 'payments.reminded', { eventId, details: { count } });
  return count;
}

/** True once as each due date comes near, and once when it is past, even if a day was missed. */
function isReminderDue(
  { event: { timeZone }, registration, instalments, lines }: Standing,
  remindedAt: Date | undefined,
  now: Date,
): boolean {
  const toldAt = remindedAt ?? lines[0]?.createdAt ?? now;
  return (
    registration.status === 'CONFIRMED' &&
    instalments.some(({ dueOn, isOverdue }) => {
      if (dueOn === null) return false;
      return isOverdue
        ? dayOf(toldAt, timeZone) <= dueOn
        : dayOf(now, timeZone, NOTICE_DAYS) >= dueOn && dayOf(toldAt, timeZone, NOTICE_DAYS) < dueOn;
    })
  );
}

async function remindOnSchedule(tx: Transaction, eventId: string): Promise<void> {
  const event = await lockEvent(tx, eventId);
  const { remindAt } = await findTerms(tx, eventId);
  if (remindAt && remindAt > tx.now) return;
  const isTime = hourOfDay(tx.now, event.timeZone, 0, SENDING_HOUR) <= tx.now;
  await storeTerms(tx, eventId, {
    remindAt: hourOfDay(tx.now, event.timeZone, isTime ? 1 : 0, SENDING_HOUR),
  });
  if (isTime) await remind(tx, event, (standing, remindedAt) => isReminderDue(standing, remindedAt, tx.now));
}

/** Looks at each event once a day. */
export async function sendDueReminders(ctx: Context): Promise<void> {
  const due = await ctx.db.query<{ id: string }[]>(
    `SELECT id FROM payment_terms JOIN events ON id = event_id
     WHERE sends_reminders AND (deposit_cents > 0 OR balance_days_before IS NOT NULL) AND (remind_at IS NULL OR remind_at <= $1)
       AND deleted_at IS NULL AND status NOT IN ('CANCELLED', 'COMPLETED') AND (event_date IS NULL OR event_date > $1)`,
    [ctx.now],
  );
  await eachApart(due, ({ id }) => ctx.transaction((tx) => remindOnSchedule(tx, id)));
}
