import { Box, Flex, Heading, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { inSentence } from '../../../shared/format/names';
import { Panel } from '../../../shared/layout/panel';
import { StoryText } from '../../../shared/story-text/story-text';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { UnsentBadge } from '../editor/unsent-badge';
import { OneSidedWarning } from './one-sided-warning';
import type { RelationshipFormFragment } from './relationship-dialogs.generated';
import { RELATIONSHIP_TYPES } from './types';

// Its variation selector keeps phones from drawing the arrow as an emoji.
const ARROW = '↔\ufe0e';

interface Props {
  relationship: RelationshipFormFragment;
  actions: ReactNode;
}

export function RelationshipCard({ relationship, actions }: Props): ReactNode {
  const { characterA, characterB, textA, textB, type, isSecret, description } = relationship;
  return (
    <Panel gap="3">
      <Flex columnGap="3" rowGap="1.5" justify="space-between" align="center" wrap="wrap">
        <Heading as="h3" size="lg" minW="0">
          {characterA.name}&nbsp;{ARROW} {characterB.name}
        </Heading>
        <Flex gap="1.5" wrap="wrap">
          <UnsentBadge itemId={relationship.id} />
          <StatusBadge {...RELATIONSHIP_TYPES[type]} />
          {isSecret && <StatusBadge label="Secret" color="yellow" />}
          {relationship.isGenerated && <AiBadge />}
        </Flex>
      </Flex>
      {description && (
        <Box textStyle="sm" color="fg.muted">
          <Text fontWeight="semibold">Note de l’équipe</Text>
          <StoryText text={description} />
        </Box>
      )}
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap="3">
        <Side reader={characterA.name} text={textA} />
        <Side reader={characterB.name} text={textB} />
      </SimpleGrid>
      <OneSidedWarning relationship={relationship} />
      {actions}
    </Panel>
  );
}

function Side({ reader, text }: { reader: string; text: string | null }): ReactNode {
  return (
    <Box
      minW="0"
      ps="3"
      textStyle="sm"
      borderStartWidth="2px"
      borderColor={text ? 'accent.border' : 'border'}
    >
      {text ? (
        <>
          <Text fontWeight="semibold">Ce que lit {inSentence(reader)}</Text>
          <StoryText text={text} />
        </>
      ) : (
        <Text fontStyle="italic" color="fg.muted">
          {reader} ignore cette relation&nbsp;: sa fiche n’en dit rien.
        </Text>
      )}
    </Box>
  );
}
