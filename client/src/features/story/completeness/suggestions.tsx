import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Priority, StorySection } from '../../../shared/api/schema.generated';
import { LinkRow } from '../../../shared/layout/link-row';
import { AskButton, AskIconButton } from '../assistant/ask/ask-button';
import { canGenerate, SECTION_LABELS, sectionAddress } from '../content/sections';
import type { CompletenessFragment } from './completeness.generated';

const ACTIONS: Record<StorySection, string> = {
  UNIVERSE: 'Compléter l’univers',
  CHARACTERS: 'Compléter les personnages',
  SCENARIO: 'Compléter le scénario',
  ORGANIZATION: 'Compléter l’organisation',
  COMMUNICATIONS: 'Compléter les communications',
};

const PRIORITIES: Record<Priority, string> = { HIGH: 'haute', MEDIUM: 'moyenne', LOW: 'basse' };

interface Props {
  event: CompletenessFragment;
  suggestions: { section: StorySection; priority: Priority }[];
  hasContent: boolean;
}

export function Suggestions({ event: { id, viewerCan }, suggestions, hasContent }: Props): ReactNode {
  return (
    <Stack as="ol" gap="2">
      {viewerCan.writeStory && !hasContent && (
        <li>
          <AskButton
            eventId={id}
            task="ENRICH"
            variant="solid"
            w="full"
            h="auto"
            minH="11"
            py="2"
            whiteSpace="normal"
            textWrap="balance"
          >
            Générer du contenu avec Ultimate AI
          </AskButton>
        </li>
      )}
      {suggestions.map(({ section, priority }) => (
        <Flex as="li" key={section} gap="2">
          <Box flex="1" minW="0">
            <LinkRow to={sectionAddress(section)}>
              <Box flex="1" textStyle="sm">
                <Text fontWeight="medium">{ACTIONS[section]}</Text>
                <Text color="fg.muted">Priorité {PRIORITIES[priority]} · facile · 5&nbsp;min</Text>
              </Box>
              <ChevronRight size={18} />
            </LinkRow>
          </Box>
          {canGenerate(section, viewerCan) && (
            <AskIconButton
              eventId={id}
              task={section}
              label={SECTION_LABELS[section]}
              h="auto"
              rounded="l3"
            />
          )}
        </Flex>
      ))}
    </Stack>
  );
}
