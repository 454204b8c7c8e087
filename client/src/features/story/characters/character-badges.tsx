import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { UnsentBadge } from '../editor/unsent-badge';
import type { CharacterSummaryFragment } from './character-card.generated';
import { IMPORTANCES, KINDS, WRITING_STATUSES } from './character-labels';

export function CharacterBadges({ character }: { character: CharacterSummaryFragment }): ReactNode {
  const { importance, kind, isPublic, writingStatus, writer } = character;
  return (
    <Flex gap="1.5" align="center" wrap="wrap">
      {kind && importance && (
        <StatusBadge
          label={`${KINDS[kind].label} ${IMPORTANCES[importance].label.toLowerCase()}`}
          color="gray"
        />
      )}
      {isPublic && <StatusBadge label="Public" color="gray" />}
      {writingStatus && <StatusBadge {...WRITING_STATUSES[writingStatus]} />}
      {character.isGenerated && <AiBadge />}
      <UnsentBadge itemId={character.id} />
      {writer && (
        <Text textStyle="xs" color="fg.muted">
          Écriture&nbsp;: {writer.displayName}
        </Text>
      )}
    </Flex>
  );
}
