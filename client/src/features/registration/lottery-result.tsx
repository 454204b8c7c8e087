import { chakra, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import type { LotteryResultFragment } from './lottery-result.generated';

interface Props {
  event: LotteryResultFragment;
  /** Null for someone who registered after the draw. */
  rank: number | null;
}

export function LotteryResult({ event: { lottery, timeZone }, rank }: Props): ReactNode {
  if (!lottery || rank === null) return null;
  return (
    <Stack gap="1" p="3" bg="bg.muted" rounded="l2" textStyle="sm">
      <Text fontWeight="semibold">
        Tirage au sort&nbsp;: rang&nbsp;{rank} sur&nbsp;{lottery.candidateCount}
      </Text>
      <Text color="fg.muted">Effectué le {formatZonedMoment(lottery.drawnAt, timeZone)}.</Text>
      <Text color="fg.muted">
        Graine du tirage&nbsp;:{' '}
        <chakra.code textStyle="xs" wordBreak="break-all">
          {lottery.seed}
        </chakra.code>
      </Text>
    </Stack>
  );
}
