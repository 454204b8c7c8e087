import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatAmount } from '../../shared/format/money';
import type { RegisterPanelFragment } from './register-panel.generated';

/** What the price on the button does not say. */
export function JoiningTerms({ event }: { event: RegisterPanelFragment }): ReactNode {
  const { membershipCents, depositCents, collectsOnline } = event.paymentTerms;
  const hasPrice = [event, ...event.tiers].some(({ priceCents }) => priceCents > 0);
  const sentences = [
    membershipCents > 0 &&
      `Une adhésion de ${formatAmount(membershipCents)} s’ajoute au prix, sauf pour les membres.`,
    hasPrice && depositCents > 0 && `Un acompte de ${formatAmount(depositCents)} est demandé.`,
    hasPrice && collectsOnline && 'Une fois obtenue, la place est réservée le temps de payer.',
  ].filter(Boolean);
  return (
    sentences.length > 0 && (
      <Text textStyle="sm" color="fg.muted">
        {sentences.join(' ')}
      </Text>
    )
  );
}
