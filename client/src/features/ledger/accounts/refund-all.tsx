import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { formatAmount } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { METHODS } from '../../../shared/payment-methods';
import { MOVES_TOTALS, type Account } from '../team/account';
import { useRefundAllOwedMutation } from './accounts.generated';

/** `accounts` are all the event's: no search narrows this. */
export function RefundAll({ eventId, accounts }: { eventId: string; accounts: Account[] }): ReactNode {
  const [refund] = useRefundAllOwedMutation(MOVES_TOTALS);
  const shares = accounts
    .map(({ payment }) => Math.min(payment.owedCents, payment.refundableOnlineCents))
    .filter((cents) => cents > 0);
  const provider = accounts[0]?.payment.provider;
  if (!provider || shares.length === 0) return null;
  const total = formatAmount(shares.reduce((sum, cents) => sum + cents));
  return (
    <ConfirmButton
      question="Rembourser tout ce qui est dû&nbsp;?"
      consequence={`${METHODS[provider]} rendra ${total} à ${count(shares.length, 'personne')}, sans retour possible. Ce qui a été payé autrement restera à rendre vous-même.`}
      warning={
        provider === 'HELLOASSO'
          ? 'HelloAsso refuse le plus souvent de rembourser à distance. Chaque ligne dira alors quoi faire sur son site.'
          : undefined
      }
      confirmLabel={`Rembourser ${total}`}
      onConfirm={async () => {
        const { data } = await refund({ variables: { eventId } });
        toast(count(data?.refundAllOwed ?? 0, 'remboursement demandé', 'remboursements demandés'));
      }}
    >
      <Undo2 />
      Tout rembourser par {METHODS[provider]}
    </ConfirmButton>
  );
}
