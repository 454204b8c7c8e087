import { Button, Text } from '@chakra-ui/react';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../shared/format/dates';
import { findNext, formatClock, isRunning, nameDay } from '../../../shared/format/phase-time';
import { goTo } from '../../../shared/layout/go-to';
import { Panel } from '../../../shared/layout/panel';
import { useNow } from '../../../shared/use-now';
import { PROGRAMME_ID } from './programme';
import type { ProgrammeEntryFragment, ProgrammeFragment } from './programme.generated';

interface Props {
  registration: ProgrammeFragment;
  timeZone: string;
}

const describe = ({ title, placeName }: ProgrammeEntryFragment): string =>
  placeName ? `${title} (${placeName})` : title;

/** Where a PNJ is expected, above their sheets: the programme itself comes after them. */
export function NextCall({ registration, timeZone }: Props): ReactNode {
  const now = useNow();
  const entries = registration.programme ?? [];
  if (entries.length === 0) return null;
  const running = entries.filter((entry) => isRunning(entry, now));
  const today = formatDay(new Date(now).toISOString(), timeZone);

  function when({ day, startTime, startsAt }: ProgrammeEntryFragment): string {
    const date = startsAt ? formatDay(startsAt, timeZone) : nameDay(day).toLowerCase();
    return `${date === today ? '' : `${date} `}à ${formatClock(startTime)}`;
  }

  return (
    <Panel gap="2" textStyle="sm" _print={{ display: 'none' }}>
      {running.map((entry, index) => (
        <Text key={index}>
          <strong>Maintenant&nbsp;:</strong> {describe(entry)}
        </Text>
      ))}
      {findNext(entries, now).map((entry, index) => (
        <Text key={index}>
          <strong>À suivre, {when(entry)}&nbsp;:</strong> {describe(entry)}
        </Text>
      ))}
      <Button variant="subtle" alignSelf={{ sm: 'start' }} onClick={() => goTo(PROGRAMME_ID)}>
        <CalendarClock />
        Voir le programme PNJ
      </Button>
    </Panel>
  );
}
