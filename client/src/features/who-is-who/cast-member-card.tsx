import { Box, Circle, Flex, Heading, Text } from '@chakra-ui/react';
import { VenetianMask } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { StoryPicture } from '../../shared/story-text/story-picture';
import { StoryText } from '../../shared/story-text/story-text';
import type { CastMemberCardFragment } from './who-is-who.generated';

export function CastMemberCard({ member }: { member: CastMemberCardFragment }): ReactNode {
  const { name, description, portraitId, playerName } = member;
  return (
    <Panel gap="3" h="full">
      <Flex gap="4" align="center">
        <Circle size="16" bg="accent.subtle" color="accent.fg" overflow="hidden">
          {portraitId ? (
            <StoryPicture id={portraitId} alt="" boxSize="16" objectFit="cover" />
          ) : (
            <VenetianMask />
          )}
        </Circle>
        <Box minW="0">
          <Heading size="lg">{name}</Heading>
          <Text textStyle="sm">
            Joué par <strong>{playerName}</strong>
          </Text>
        </Box>
      </Flex>
      {description && <StoryText text={description} textStyle="sm" color="fg.muted" />}
    </Panel>
  );
}
