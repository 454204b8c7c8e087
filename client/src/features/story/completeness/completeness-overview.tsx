import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Section } from '../../../shared/layout/section';
import { CompletenessCard } from './completeness-card';

interface Props {
  eventId: string;
  /** Nothing is read before. */
  wasSeen: boolean;
}

export default function CompletenessOverview({ eventId, wasSeen }: Props): ReactNode {
  return (
    <Box minH="72">
      <Section title="État de complétude">{wasSeen && <CompletenessCard eventId={eventId} />}</Section>
    </Box>
  );
}
