import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatRelative } from '../../../shared/format/dates';
import { formatAmount } from '../../../shared/format/money';
import { describeInstalment, type Account } from './account';

/** What is awaited, and what is under way. */
export function AccountFacts({ account: { payment } }: { account: Account }): ReactNode {
  const { instalments, isProcessing, refundingCents, remindedAt } = payment;
  return (
    <Stack gap="0.5" textStyle="sm" color="fg.muted" _empty={{ display: 'none' }}>
      {instalments
        .filter(({ dueOn }) => dueOn)
        .map((instalment) => (
          <Text key={instalment.kind} color={instalment.isOverdue ? 'fg.error' : undefined}>
            {describeInstalment(instalment)}
          </Text>
        ))}
      {isProcessing && <Text>Un paiement attend la réponse de la banque</Text>}
      {refundingCents > 0 && <Text>Remboursement de {formatAmount(refundingCents)} en cours</Text>}
      {remindedAt && instalments.length > 0 && <Text>Dernière relance {formatRelative(remindedAt)}</Text>}
    </Stack>
  );
}
