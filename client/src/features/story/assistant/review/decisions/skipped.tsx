import { Box, Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../../../../shared/feedback/notice';
import { count } from '../../../../../shared/format/text';
import { useReview } from '../review-context';
import type { Outcome } from './use-decisions';

const MOST_NAMED = 2;

/** What the last decision left as it was, and why. */
export function Skipped({ outcome }: { outcome: Outcome }): ReactNode {
  const { graph } = useReview();
  const [dismissed, setDismissed] = useState<Outcome>();
  const { skippedCount, skippedIds } = outcome;
  if (skippedCount === 0 || dismissed === outcome) return null;
  const causes = graph.find(skippedIds).filter(({ obstacle }) => obstacle);
  const named = causes.slice(0, MOST_NAMED);
  return (
    <Box mt="1" maxH="35dvh" overflowY="auto">
      <Notice
        status="warning"
        title={count(skippedCount, 'élément laissé tel quel', 'éléments laissés tels quels')}
      >
        {named.map(({ id, title, obstacle }) => (
          <p key={id}>
            <b>{title}.</b> {obstacle}
          </p>
        ))}
        {named.length === 0 && <p>La proposition a changé entre-temps.</p>}
        {named.length > 0 && skippedCount > named.length && <p>Pour le reste, chaque carte dit pourquoi.</p>}
        <Button variant="outline" colorPalette="gray" onClick={() => setDismissed(outcome)}>
          Compris
        </Button>
      </Notice>
    </Box>
  );
}
