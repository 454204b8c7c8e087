import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { AmountDue } from './amount-due';
import { toBill, type Bill } from './bill';
import { CheckOutcome } from './check-outcome';
import { Extras } from './extras';
import { MoneyBack } from './money-back';
import { usePaymentQuery } from './payment.generated';
import { usePaymentCheck } from './use-payment-check';
import { WaysToPay } from './ways-to-pay';

/** What a player has to pay and how, or what is coming back to them. */
export function Payment({ registrationId }: { registrationId: string }): ReactNode {
  const query = usePaymentQuery({ variables: { id: registrationId } });
  // It often has nothing to show, so it takes no room until it knows.
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ registration }) => {
        const bill = registration && toBill(registration);
        return bill && <Settlement key={bill.id} bill={bill} />;
      }}
    </QueryResult>
  );
}

function Settlement({ bill }: { bill: Bill }): ReactNode {
  const check = usePaymentCheck(bill.id);
  const isDue = bill.dueCents > 0;
  // A choice that leaves nothing to pay stays on screen, so that it can be undone.
  const [wasDue, setWasDue] = useState(isDue);
  if (isDue && !wasDue) setWasDue(true);
  const showsChoices = wasDue && bill.status !== 'CANCELLED';
  const comesBack = bill.owedCents > 0 || bill.refundingCents > 0;
  // Asking for money that may be on its way would have it paid twice.
  const isAwaited = bill.isProcessing || (check.isRunning && check.occasion === 'returned');
  const hasNews = isDue || showsChoices || comesBack || Boolean(check.occasion) || bill.isProcessing;
  if (!hasNews && !bill.viewerCan.setDonation) return null;
  const showsBill = isDue || (showsChoices && !check.occasion);
  return (
    <Section title={hasNews ? 'Votre règlement' : 'Soutenir l’événement'}>
      <CheckOutcome bill={bill} check={check} />
      <MoneyBack bill={bill} />
      {!isAwaited && (showsBill || (bill.viewerCan.setDonation && !check.occasion && !comesBack)) && (
        <Panel>
          {isDue ? (
            <AmountDue bill={bill} />
          ) : (
            showsBill && <Text role="status">Il ne reste rien à payer.</Text>
          )}
          <Extras bill={bill} withMembership={showsBill} />
          {isDue && <WaysToPay bill={bill} check={check} />}
        </Panel>
      )}
    </Section>
  );
}
