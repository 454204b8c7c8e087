import { Box, Stack, Text } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Priority, StorySection } from '../../../shared/api/schema.generated';
import { LinkRow } from '../../../shared/layout/link-row';
import { sectionAddress } from '../content/sections';

const ACTIONS: Record<StorySection, string> = {
  UNIVERSE: 'Compléter l’univers',
  CHARACTERS: 'Compléter les personnages',
  SCENARIO: 'Compléter le scénario',
  ORGANIZATION: 'Compléter l’organisation',
  COMMUNICATIONS: 'Compléter les communications',
};

const PRIORITIES: Record<Priority, string> = { HIGH: 'haute', MEDIUM: 'moyenne', LOW: 'basse' };

export function Suggestions({
  suggestions,
}: {
  suggestions: { section: StorySection; priority: Priority }[];
}): ReactNode {
  return (
    <Stack as="ol" gap="2">
      {suggestions.map(({ section, priority }) => (
        <li key={section}>
          <LinkRow to={sectionAddress(section)}>
            <Box flex="1" textStyle="sm">
              <Text fontWeight="medium">{ACTIONS[section]}</Text>
              <Text color="fg.muted">Priorité {PRIORITIES[priority]} · facile · 5&nbsp;min</Text>
            </Box>
            <ChevronRight size={18} />
          </LinkRow>
        </li>
      ))}
    </Stack>
  );
}
