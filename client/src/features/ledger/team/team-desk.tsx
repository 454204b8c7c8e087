import { Flex, Stack, Text } from '@chakra-ui/react';
import { Plus, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { OF_PROVIDER } from '../../../shared/payment-methods';
import { isAccount, MOVES_TOTALS, type Account } from './account';
import { AccountFacts } from './account-facts';
import { useCheckAccountPaymentsMutation, useOneMoneyAccountQuery } from './account.generated';
import { Donation } from './donation';
import { LineDialog } from './line-dialog';
import { MembershipCheck } from './membership-check';
import { PaymentButton } from './payment-button';
import { RefundAdvice } from './refund-advice';
import { RefundButton } from './refund-button';
import { RemindButton } from './remind-button';
import { useFollowRefunds } from './use-follow-refunds';

interface Props {
  eventId: string;
  registrationId: string;
  hasLines: boolean;
}

/** What a treasurer reads and does under one person's ledger. */
export default function TeamDesk(props: Props): ReactNode {
  const query = useOneMoneyAccountQuery({ variables: { id: props.registrationId } });
  return (
    <QueryResult query={query}>
      {({ registration }) =>
        registration && isAccount(registration) && <Desk {...props} account={registration} />
      }
    </QueryResult>
  );
}

function Desk({ eventId, hasLines, account }: Props & { account: Account }): ReactNode {
  const { id, balance, payment } = account;
  const [check] = useCheckAccountPaymentsMutation({
    ...MOVES_TOTALS,
    onCompleted: () => toast('Les paiements sont à jour'),
  });
  useFollowRefunds(payment.refundingCents);
  return (
    <>
      {hasLines && (
        <Stack gap="1">
          <Text textStyle="sm">
            Référence de paiement&nbsp;: <strong>{payment.reference}</strong>
          </Text>
          <AccountFacts account={account} />
        </Stack>
      )}
      {payment.membershipCents > 0 && account.status !== 'CANCELLED' && <MembershipCheck account={account} />}
      <Donation account={account} />
      <RefundAdvice account={account} />
      <Flex gap="2" wrap="wrap" direction={{ base: 'column', md: 'row' }}>
        <PaymentButton account={account} variant={balance.dueCents > 0 ? 'solid' : 'outline'} />
        <RefundButton account={account} />
        <DialogButton
          variant="outline"
          dialog={(close) => <LineDialog account={account} firstKind="DISCOUNT" onClose={close} />}
        >
          <Plus />
          Ajuster le compte
        </DialogButton>
        <RemindButton eventId={eventId} account={account} />
        {payment.viewerCan.checkPayments && (
          <ActionButton perform={() => check({ variables: { id } })}>
            <RefreshCw />
            Vérifier auprès {payment.provider ? OF_PROVIDER[payment.provider] : 'du prestataire'}
          </ActionButton>
        )}
      </Flex>
    </>
  );
}
