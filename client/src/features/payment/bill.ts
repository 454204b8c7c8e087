import { METHODS } from '../../shared/payment-methods';
import type { PayerFragment } from './payment.generated';

type Known<Field extends keyof PayerFragment> = NonNullable<PayerFragment[Field]>;

/** A registration's money, in one flat object. */
export interface Bill
  extends
    Pick<PayerFragment, 'id' | 'status' | 'holdUntil' | 'user'>,
    Omit<Known<'balance'>, '__typename'>,
    Omit<Known<'payment'>, '__typename'> {
  event: Known<'event'>;
  ledger: Known<'ledger'>;
  /** The seat is kept only until `holdUntil`, unless it is paid. */
  isHeld: boolean;
  providerName: string;
}

/** Null once the event is out of the viewer's sight. */
export function toBill({ balance, payment, event, ledger, ...registration }: PayerFragment): Bill | null {
  if (!balance || !payment || !event || !ledger) return null;
  const isHeld = registration.pendingReason === 'PAYMENT';
  const providerName = payment.provider ? METHODS[payment.provider] : 'Le service de paiement';
  return { ...registration, ...balance, ...payment, event, ledger, isHeld, providerName };
}
