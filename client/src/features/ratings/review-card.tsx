import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatRelative } from '../../shared/format/dates';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { UserAvatar } from '../../shared/people/user-avatar';
import type { ReviewCardFragment } from './reviews.generated';
import { Stars } from './stars';

export function ReviewCard({
  review: { author, score, text, ratedAt },
}: {
  review: ReviewCardFragment;
}): ReactNode {
  return (
    <Panel gap="3">
      <Flex gap="3" align="center">
        <UserAvatar user={author} />
        <Box flex="1" minW="0" textStyle="sm">
          <Text fontWeight="semibold">{author.displayName}</Text>
          <Text color="fg.muted">{formatRelative(ratedAt)}</Text>
        </Box>
        <Stars label="Note" score={score} />
      </Flex>
      {text && <Prose text={text} fontFamily="book" />}
    </Panel>
  );
}
