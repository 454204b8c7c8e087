import { Box, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { LoadingState } from '../../shared/feedback/loading-state';
import { Notice } from '../../shared/feedback/notice';
import { count } from '../../shared/format/text';
import { Section } from '../../shared/layout/section';
import type { ArrivalFragment } from './check-in.generated';
import { PersonRow } from './person-row';
import { RollCall } from './roll-call';
import { Scanner } from './scanner';
import { useDesk } from './use-desk';
import { VisitCard } from './visit-card';

interface Props {
  eventId: string;
  timeZone: string;
  everyone: ArrivalFragment[];
  refresh?: () => Promise<unknown>;
}

export function Desk({ eventId, timeZone, everyone: listed, refresh }: Props): ReactNode {
  const { everyone, unsentOf, visit, show, checkIn, scan } = useDesk(eventId, listed, refresh);
  const person = everyone.find(({ id }) => id === visit?.id);
  const expected = everyone.filter(({ status }) => status === 'CONFIRMED');
  const arrived = expected.filter(({ checkedInAt }) => checkedInAt);
  const result = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!visit) return;
    // The button that was pressed is gone, and a phone's keyboard would hide the card.
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: 'nearest' });
  }, [visit]);

  return (
    <Section
      title="Pointage"
      actions={
        <Text fontWeight="semibold">
          {count(arrived.length, 'arrivée')} sur {expected.length}
        </Text>
      }
    >
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap={{ base: '4', lg: '6' }} alignItems="start">
        <Stack gap="3">
          <Scanner onCode={scan} />
          <Box ref={result} tabIndex={-1} outline="none" role="status" aria-label="Résultat du pointage">
            {visit && person && (
              <VisitCard
                key={person.id}
                person={person}
                visit={visit}
                unsent={unsentOf(person.id)}
                timeZone={timeZone}
                eventId={eventId}
                onCheckIn={() => checkIn(person.id)}
              />
            )}
            {visit &&
              !person &&
              (visit.isRunning ? (
                <LoadingState />
              ) : (
                <Notice status="error" title={visit.problem ?? 'Ce billet n’est pas de cet événement.'} />
              ))}
          </Box>
        </Stack>
        <RollCall
          everyone={everyone}
          arrived={arrived}
          awaited={expected.filter(({ checkedInAt }) => !checkedInAt)}
        >
          {(row) => <PersonRow person={row} timeZone={timeZone} onCheckIn={checkIn} onShow={show} />}
        </RollCall>
      </SimpleGrid>
    </Section>
  );
}
