import { Flex, Stack, Text } from '@chakra-ui/react';
import { Plus, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { toast } from '../../../shared/feedback/toasts';
import { OF_PROVIDER } from '../../../shared/payment-methods';
import type { LedgerStateFragment } from '../ledger.generated';
import { isAccount, MOVES_TOTALS } from './account';
import { AccountFacts } from './account-facts';
import { useCheckAccountPaymentsMutation } from './account.generated';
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
  account: LedgerStateFragment;
}

/** What a treasurer reads and does under one person's ledger. */
export default function TeamDesk({ eventId, account }: Props): ReactNode {
  const [check] = useCheckAccountPaymentsMutation({
    ...MOVES_TOTALS,
    onCompleted: () => toast('Les paiements sont à jour'),
  });
  useFollowRefunds(isAccount(account) ? account.payment.refundingCents : 0);
  if (!isAccount(account)) return null;
  const { id, ledger, balance, payment } = account;
  return (
    <>
      {ledger?.length !== 0 && (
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
