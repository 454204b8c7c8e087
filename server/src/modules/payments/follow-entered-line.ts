import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { formatAmount } from '../../kernel/money.js';
import type { GameEvent } from '../events/index.js';
import { confirmIfCovered, type LedgerLine, type Registration } from '../registrations/index.js';
import { acknowledgePayment, acknowledgeRefund } from './letters.js';
import { findStanding } from './standing/standing.js';

interface Entry {
  event: GameEvent;
  registration: Registration;
  line: Pick<LedgerLine, 'kind' | 'amountCents'>;
}

export async function followEnteredLine(
  tx: Transaction,
  { event, registration, line }: Entry,
): Promise<void> {
  const { kind, amountCents: cents } = line;
  const { paidCents, refundingCents } = await findStanding(tx, registration, event);
  if (paidCents < refundingCents)
    throw new Refusal(
      'INVALID_STATE',
      `Un remboursement en ligne de ${formatAmount(refundingCents)} est déjà en cours : avec lui, le total versé serait dépassé.`,
    );
  if (cents > 0 && kind === 'PAYMENT')
    await acknowledgePayment(tx, event, registration, { cents, isEnough: true });
  else if (cents > 0 && kind === 'REFUND') await acknowledgeRefund(tx, event, registration, cents);
  else await confirmIfCovered(tx, event, registration);
}
