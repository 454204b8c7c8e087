import { Box, Flex, Text } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../../shared/format/text';
import { ActionButton } from '../../../../../shared/action-button';
import { useReview } from '../review-context';
import { Skipped } from './skipped';
import type { Decision, Outcome } from './use-decisions';

const DONE: Record<Decision, [string, string]> = {
  accept: ['élément accepté', 'éléments acceptés'],
  reject: ['élément écarté', 'éléments écartés'],
  undo: ['élément remis à relire', 'éléments remis à relire'],
};

/** What the last decision did, with the way to take it back. Its status is there beforehand, to be announced. */
export function LastOutcome({ outcome }: { outcome: Outcome | undefined }): ReactNode {
  const { decide } = useReview();
  const changedIds = outcome?.changedIds ?? [];
  return (
    <Box srOnly={!outcome}>
      <Flex gap="2" align="center" wrap="wrap">
        <Text role="status" flex="1" textStyle="sm" fontWeight="medium">
          {outcome && changedIds.length > 0 && count(changedIds.length, ...DONE[outcome.decision])}
        </Text>
        {outcome?.decision !== 'undo' && changedIds.length > 0 && (
          <ActionButton
            aria-label="Annuler la dernière action"
            colorPalette="accent"
            my="-1"
            perform={() => decide('undo', changedIds)}
          >
            <Undo2 />
            Annuler
          </ActionButton>
        )}
      </Flex>
      {outcome && <Skipped outcome={outcome} />}
    </Box>
  );
}
