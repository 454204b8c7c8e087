import { Flex, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import { formatAmount } from '../../../shared/format/money';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { describeRegistration } from '../../../shared/registration-status';
import { describeBalance } from '../describe-ledger';
import type { Account } from '../team/account';
import { AccountFacts } from '../team/account-facts';
import { MembershipCheck } from '../team/membership-check';
import { PaymentButton } from '../team/payment-button';
import { RefundAdvice } from '../team/refund-advice';
import { RefundButton } from '../team/refund-button';
import { RemindButton } from '../team/remind-button';

interface Props {
  eventId: string;
  account: Account;
  checksMembership?: boolean;
}

export function AccountRow({ eventId, account, checksMembership = false }: Props): ReactNode {
  const { id, user, status, balance, payment } = account;
  const { pathname, search } = useLocation();
  const facts = [
    payment.reference,
    balance.paidCents > 0 &&
      `Versé\u00a0: ${formatAmount(balance.paidCents)} sur ${formatAmount(balance.chargedCents)}`,
    status !== 'CONFIRMED' && describeRegistration(account).label,
  ];
  return (
    <Panel role="group" aria-label={user.displayName} gap="2" p={{ base: '3', md: '3' }}>
      <Flex columnGap="4" rowGap="2" align="center" wrap="wrap">
        <Stack gap="0.5" flex="1 1 18rem" minW="0">
          <Flex columnGap="3" align="center" wrap="wrap" justify={{ base: 'space-between', md: 'start' }}>
            <Link asChild minH="11" minW="11" my="-2" fontWeight="semibold">
              <RouterLink
                to={`/events/${eventId}/manage/participants/${id}`}
                state={{ list: pathname + search }}
              >
                {user.displayName}
              </RouterLink>
            </Link>
            <StatusBadge {...describeBalance(balance)} />
          </Flex>
          <Text textStyle="sm" color="fg.muted">
            {facts.filter(Boolean).join(' · ')}
          </Text>
          <AccountFacts account={account} />
        </Stack>
        <Flex gap="1" wrap="wrap" _empty={{ display: 'none' }}>
          {balance.dueCents > 0 ? (
            <PaymentButton account={account} px="3" />
          ) : (
            <RefundButton account={account} {...(payment.owedCents === 0 && QUIET)} />
          )}
          <RemindButton eventId={eventId} account={account} px="2" />
        </Flex>
      </Flex>
      {checksMembership && <MembershipCheck account={account} />}
      <RefundAdvice account={account} />
    </Panel>
  );
}
