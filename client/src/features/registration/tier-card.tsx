import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/format/money';
import { describeNextPrice } from '../../shared/format/next-price';
import { count } from '../../shared/format/text';
import { StatusBadge, type StatusLook } from '../../shared/layout/status-badge';
import type { TierCardFragment } from './tier-card.generated';

function describeState({ availability, seatsLeft }: TierCardFragment): StatusLook {
  switch (availability) {
    case 'SEAT':
      return {
        label:
          seatsLeft === null ? 'Places disponibles' : count(seatsLeft, 'place restante', 'places restantes'),
        color: 'green',
      };
    case 'CANDIDACY':
      return {
        label: seatsLeft ? `${count(seatsLeft, 'place')} à attribuer` : 'Sur candidature',
        color: 'purple',
      };
    case 'WAITING_LIST':
      return { label: 'Complet, liste d’attente', color: 'blue' };
    case 'NOT_OPEN':
      return { label: 'Pas encore ouvert', color: 'yellow' };
    case 'FULL':
      return { label: 'Complet', color: 'red' };
    case 'CLOSED':
      return { label: 'Fermé', color: 'gray' };
  }
}

interface Props {
  tier: TierCardFragment;
  /** Already said above the list, so no tier repeats it. */
  eventReason: string | null;
  timeZone: string;
  isChosen: boolean;
  onChoose: () => void;
}

export function TierCard({ tier, eventReason, timeZone, isChosen, onChoose }: Props): ReactNode {
  const isOut = tier.availability === 'FULL' || tier.availability === 'CLOSED';
  const nextPrice = isOut ? null : describeNextPrice(tier, timeZone);
  const reason = tier.closedReason === eventReason ? null : tier.closedReason;
  return (
    <chakra.label
      display="flex"
      gap="3"
      p="3"
      borderWidth="1px"
      borderStyle={isOut ? 'dashed' : 'solid'}
      borderColor={isChosen ? 'accent.fg' : 'gray.border'}
      bg={isChosen ? 'accent.subtle' : undefined}
      rounded="l2"
      textStyle="sm"
      cursor={isOut ? 'disabled' : 'pointer'}
    >
      <chakra.input
        type="radio"
        name="tier"
        checked={isChosen}
        disabled={isOut}
        onChange={onChoose}
        boxSize="6"
        flexShrink="0"
        accentColor="accent.solid"
        focusVisibleRing="outside"
      />
      <Stack as="span" flex="1" minW="0" gap="1.5" pt="0.5" overflowWrap="anywhere">
        <Flex as="span" justify="space-between" gap="3" fontWeight="semibold">
          <span>{tier.name}</span>
          <Text as="span" flexShrink="0">
            {formatPrice(tier.priceCents)}
          </Text>
        </Flex>
        {nextPrice && <span>{nextPrice}</span>}
        {tier.description && (
          <Text as="span" color="fg.muted" whiteSpace="pre-line">
            {tier.description}
          </Text>
        )}
        <Flex as="span" gap="1.5" wrap="wrap">
          <StatusBadge {...describeState(tier)} />
          {tier.needsAccessCode && <StatusBadge label="Sur code" color="gray" />}
        </Flex>
        {reason && <span>{reason}</span>}
      </Stack>
    </chakra.label>
  );
}
