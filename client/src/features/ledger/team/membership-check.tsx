import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { toast } from '../../../shared/feedback/toasts';
import { formatAmount } from '../../../shared/format/money';
import { MOVES_TOTALS, type Account } from './account';
import { useCheckMembershipMutation } from './account.generated';

export function MembershipCheck({ account: { id, payment } }: { account: Account }): ReactNode {
  const { isMember, isMembershipChecked, membershipCents, viewerCan } = payment;
  const [check] = useCheckMembershipMutation({
    ...MOVES_TOTALS,
    onCompleted: () => toast('Adhésion mise à jour'),
  });
  const fee = formatAmount(membershipCents);
  const claim = isMembershipChecked ? 'Déjà membre, vérifié par l’équipe' : 'Se dit déjà membre, à vérifier';
  return (
    <Flex gap="2" align="center" wrap="wrap">
      <Text flex="1 1 12rem" textStyle="sm">
        {isMember ? claim : `Adhésion de ${fee} comprise dans le prix`}
      </Text>
      {viewerCan.setMembership && !(isMember && isMembershipChecked) && (
        <ActionButton variant="outline" perform={() => check({ variables: { id, isMember: true } })}>
          {isMember ? 'Confirmer' : 'Déjà membre'}
        </ActionButton>
      )}
      {viewerCan.setMembership && isMember && (
        <ActionButton variant="outline" perform={() => check({ variables: { id, isMember: false } })}>
          Facturer l’adhésion
        </ActionButton>
      )}
    </Flex>
  );
}
