import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatAmount } from '../../shared/format/money';
import { formatPlainDate } from '../../shared/format/plain-date';
import { StatusBadge } from '../../shared/layout/status-badge';
import type { Bill } from './bill';
import { Hold } from './hold';

export function AmountDue({ bill }: { bill: Bill }): ReactNode {
  const { dueCents, paidCents, instalments } = bill;
  return (
    <Stack gap="2">
      <Flex columnGap="4" align="baseline" justify="space-between" wrap="wrap" aria-live="polite">
        <Text textStyle="2xl" fontWeight="bold">
          {formatAmount(dueCents)} à payer
        </Text>
        {paidCents > 0 && <Text color="fg.muted">Déjà versé&nbsp;: {formatAmount(paidCents)}</Text>}
      </Flex>
      {bill.isHeld && <Hold bill={bill} />}
      {bill.status === 'CANCELLED' && <Text textStyle="sm">Cette somme reste due malgré l’annulation.</Text>}
      {instalments.some(({ dueOn }) => dueOn) && (
        <Stack as="ul" aria-label="Échéances" gap="1" textStyle="sm">
          {instalments.map(({ kind, amountCents, dueOn, isOverdue }) => (
            <Flex as="li" key={kind} columnGap="2" align="center" wrap="wrap">
              <span>
                {instalments.length > 1
                  ? `${kind === 'DEPOSIT' ? 'Acompte' : 'Solde'} de ${formatAmount(amountCents)}`
                  : 'À régler'}
                {dueOn && ` au plus tard le ${formatPlainDate(dueOn)}`}
              </span>
              {isOverdue && <StatusBadge label="En retard" color="red" />}
            </Flex>
          ))}
        </Stack>
      )}
    </Stack>
  );
}
