import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { listOf } from '../../../shared/format/text';
import { StoryText } from '../../../shared/story-text/story-text';
import { crewOf } from './crew';
import type { PhaseFragment, TimelineFragment } from './timeline.generated';

export function PhaseBrief({ event, phase }: { event: TimelineFragment; phase: PhaseFragment }): ReactNode {
  const { brief, characters, excused } = phase;
  const crew = crewOf(
    event,
    characters.map(({ id }) => id),
  );
  const isExcused = ({ id }: { id: string }): boolean => excused.some((other) => other.id === id);
  const expected = crew.filter((member) => !isExcused(member)).map(({ name }) => name);
  const spared = crew.filter(isExcused).map(({ name }) => name);
  if (!brief && spared.length === 0) return null;
  return (
    <Stack gap="1" ps="3" borderStartWidth="2px" borderColor="border.emphasized" textStyle="sm">
      <Text fontWeight="semibold">{brief ? 'Brief des PNJ' : 'PNJ'}</Text>
      {brief && <StoryText text={brief} fontSize="sm" />}
      <Text color="fg.muted">
        {expected.length > 0 ? `Avec ${listOf(expected)}.` : 'Aucun interprète de PNJ n’est attendu.'}
        {spared.length > 0 && ` Sans ${listOf(spared)}.`}
      </Text>
    </Stack>
  );
}
