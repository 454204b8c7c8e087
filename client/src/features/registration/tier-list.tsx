import { chakra, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TierCard } from './tier-card';
import type { TierChoice } from './use-tier-choice';

export function TierList({
  tiers,
  tier,
  onChoose,
  event,
}: TierChoice & { event: { closedReason: string | null; timeZone: string } }): ReactNode {
  if (tiers.length === 0) return null;
  return (
    // Seat counts keep moving, and the panel's live region would read them out each time.
    <chakra.fieldset minW="0" aria-live="off">
      <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
        Tarif
      </chakra.legend>
      <Stack gap="2">
        {tiers.map((each) => (
          <TierCard
            key={each.id}
            tier={each}
            eventReason={event.closedReason}
            timeZone={event.timeZone}
            isChosen={each === tier}
            onChoose={() => onChoose(each.id)}
          />
        ))}
      </Stack>
    </chakra.fieldset>
  );
}
