import { Flex, Heading, HStack, Icon, Stack, Text } from '@chakra-ui/react';
import { CalendarClock, KeyRound, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPrice } from '../../../shared/format/money';
import { describeTierSeats } from '../../../shared/format/tier-seats';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { Panel } from '../../../shared/layout/panel';
import { TierActions } from './tier-actions';
import type { EventTiersFragment, ManagedTierFragment } from './tiers.generated';

interface Props {
  event: EventTiersFragment;
  tier: ManagedTierFragment;
}

export function TierCard({ event, tier }: Props): ReactNode {
  const { name, description, priceCents, opensAt, accessCode } = tier;
  return (
    <Panel as="li" gap="2" pb={{ base: '2', md: '2' }} overflowWrap="anywhere">
      <Flex gap="3" justify="space-between" align="baseline">
        <Heading as="h3" size="lg">
          {name}
        </Heading>
        <Text flexShrink="0" fontWeight="semibold" textStyle="lg" color="accent.fg">
          {formatPrice(priceCents)}
        </Text>
      </Flex>
      <Stack flex="1" gap="1.5" textStyle="sm">
        {description && (
          <Text color="fg.muted" whiteSpace="pre-line">
            {description}
          </Text>
        )}
        <Fact icon={Users}>{describeTierSeats(tier)}</Fact>
        {opensAt && (
          <Fact icon={CalendarClock}>Ouverture le {formatZonedMoment(opensAt, event.timeZone)}</Fact>
        )}
        {accessCode && (
          <Fact icon={KeyRound}>
            Code d’accès&nbsp;: <b>{accessCode}</b>
          </Fact>
        )}
      </Stack>
      <TierActions event={event} tier={tier} />
    </Panel>
  );
}

function Fact({ icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <HStack align="start">
      <Icon as={icon} boxSize="4" mt="0.5" flexShrink="0" color="fg.muted" />
      <span>{children}</span>
    </HStack>
  );
}
