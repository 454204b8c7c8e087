import { Stack } from '@chakra-ui/react';
import { Drama, MapPin, VenetianMask } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRunning } from '../../../shared/format/phase-time';
import { Fact } from '../../../shared/layout/fact';
import { PhasePanel } from '../../../shared/layout/phase-panel';
import { FoldedText } from '../../../shared/story-text/folded-text';
import { playersOf } from '../players-of';
import { TeamText } from '../team-text';
import { describeWait } from './describe-wait';
import type { NowAndNextFragment, RunPhaseFragment } from './now.generated';

interface Props {
  event: NowAndNextFragment;
  phase: RunPhaseFragment;
  now: number;
}

export function RunPhase({ event, phase, now }: Props): ReactNode {
  const { title, description, brief, place, excused } = phase;
  const isNow = isRunning(phase, now);
  const awaited = isNow ? phase.endsAt : phase.startsAt;
  const present = event.characters.filter(({ id }) => phase.characters.some((one) => one.id === id));
  const players = present.filter(({ kind }) => kind === 'PLAYER');
  const isForAll =
    players.length > 3 && players.length === event.characters.filter(({ kind }) => kind === 'PLAYER').length;
  const extras = present
    .filter(({ kind }) => kind === 'NON_PLAYER')
    .map((role) => `${role.name} (${playersOf(role, excused).join(', ') || 'sans interprète'})`);
  return (
    <PhasePanel
      phase={phase}
      timeZone={event.timeZone}
      titleAs="h3"
      isNow={isNow}
      badge={awaited ? `${isNow ? 'Encore' : 'Dans'} ${describeWait(awaited, now)}` : undefined}
    >
      <Stack gap="1" textStyle="sm" _empty={{ display: 'none' }}>
        {place && <Fact icon={MapPin}>{place.title}</Fact>}
        {players.length > 0 && (
          <Fact icon={Drama}>{isForAll ? 'Tous les PJ' : players.map(({ name }) => name).join(', ')}</Fact>
        )}
        {extras.length > 0 && <Fact icon={VenetianMask}>PNJ&nbsp;: {extras.join(', ')}</Fact>}
      </Stack>
      {description && <FoldedText text={description} name={title} />}
      <TeamText label="Brief des PNJ" text={brief} />
    </PhasePanel>
  );
}
