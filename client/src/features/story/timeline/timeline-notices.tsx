import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { formatTime } from '../../../shared/format/dates';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { PhaseLinks } from './phase-links';
import { isRunning } from '../../../shared/format/phase-time';
import type { PhaseFragment, TimelineFragment } from './timeline.generated';
import { overrunOf } from './warnings';

interface Props {
  event: TimelineFragment;
  phases: PhaseFragment[];
  now: number;
}

/** What a game master must see first: where the game is, and what cannot be played as written. */
export function TimelineNotices({ event, phases, now }: Props): ReactNode {
  const clashing = phases.filter(({ clashes }) => clashes.length > 0);
  const overruns = phases.filter((phase) => overrunOf(phase, event)).length;
  return (
    <Stack gap="2" _empty={{ display: 'none' }} _print={{ display: 'none' }}>
      <Now event={event} phases={phases} now={now} />
      {clashing.length > 0 && (
        <Notice status="warning" title="Des personnes sont attendues à deux endroits à la fois.">
          <PhaseLinks phases={clashing} />
        </Notice>
      )}
      {overruns > 0 && (
        <Notice
          status="info"
          title={`${count(overruns, 'phase sort', 'phases sortent')} des horaires de l’événement.`}
        />
      )}
    </Stack>
  );
}

function Now({ event, phases, now }: Props): ReactNode {
  const running = phases.filter((phase) => isRunning(phase, now));
  if (running.length === 0 && !isRunning({ startsAt: event.eventDate, endsAt: event.endsAt }, now))
    return null;
  const next = phases.find(({ startsAt }) => startsAt && Date.parse(startsAt) > now);
  const rows = { 'En cours': running, Ensuite: phases.filter(({ startsAt }) => startsAt === next?.startsAt) };
  return (
    <Panel role="group" aria-label="Maintenant" gap="0" bg="accent.subtle" borderColor="accent.border">
      <Text fontFamily="heading" fontWeight="semibold" textStyle="lg" color="accent.fg">
        Maintenant · {formatTime(new Date(now).toISOString(), event.timeZone)}
      </Text>
      {Object.entries(rows).map(([label, listed]) => (
        <Flex key={label} align="baseline" textStyle="sm">
          <Text w="20" py="3" flexShrink="0">
            {label}
          </Text>
          {listed.length > 0 ? <PhaseLinks phases={listed} /> : 'Aucune phase'}
        </Flex>
      ))}
    </Panel>
  );
}
