import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Plays } from '../../../shared/api/schema.generated';
import { FailureNotice } from '../../../shared/feedback/notice';
import { Choice } from '../../../shared/forms/choice';
import { REFRESHING } from '../refreshing';
import { useInstantSave } from '../use-instant-save';
import { useSetTierPlaysMutation, type RuledTierFragment } from './casting-rules.generated';
import { PLAYS_OPTIONS } from './plays';

export function TierRule({ tier }: { tier: RuledTierFragment }): ReactNode {
  const [setTierPlays] = useSetTierPlaysMutation(REFRESHING);
  const { value, change, failure } = useInstantSave(tier.plays, (plays) =>
    setTierPlays({ variables: { tierId: tier.id, plays } }),
  );

  return (
    <Stack>
      <Choice
        label={tier.name ?? 'Tarif unique'}
        options={PLAYS_OPTIONS}
        value={value}
        onChange={(plays) => change(plays as Plays)}
      />
      <FailureNotice failure={failure} />
    </Stack>
  );
}
