import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatTime } from '../../../shared/format/dates';
import { capitalize } from '../../../shared/format/text';
import { deviceTimeZone } from '../../../shared/format/time-zones';
import { groupByDay } from './group-by-day';
import type { BubbleFragment } from './thread.generated';

const MINE = { alignSelf: 'end', bg: 'accent.solid', color: 'accent.contrast', roundedBottomRight: 'sm' };
const THEIRS = { alignSelf: 'start', bg: 'bg.panel', borderWidth: '1px', roundedBottomLeft: 'sm' };

interface Props {
  messages: BubbleFragment[];
  /** A team has several voices. Otherwise the side of a bubble says enough, except to a screen reader. */
  namesAuthors: boolean;
}

export function Bubbles({ messages, namesAuthors }: Props): ReactNode {
  const timeZone = deviceTimeZone();
  return groupByDay(messages, timeZone).map(([day, ofTheDay]) => (
    <Stack key={day} gap="1.5">
      <Text as="h2" pt="4" pb="1" textStyle="xs" fontWeight="medium" textAlign="center" color="fg.muted">
        {capitalize(day)}
      </Text>
      {ofTheDay.map(({ id, author, content, createdAt, isMine }) => (
        <Box key={id} pos="relative" maxW="85%" px="3.5" py="2" rounded="2xl" {...(isMine ? MINE : THEIRS)}>
          <Text srOnly={isMine || !namesAuthors} textStyle="xs" fontWeight="semibold" color="accent.fg">
            {isMine ? 'Vous' : author.displayName}
          </Text>
          <Text whiteSpace="pre-wrap">{content}</Text>
          <chakra.time
            dateTime={createdAt}
            display="block"
            textStyle="xs"
            textAlign="end"
            color={isMine ? undefined : 'fg.muted'}
          >
            {formatTime(createdAt, timeZone)}
          </chakra.time>
        </Box>
      ))}
    </Stack>
  ));
}
