import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toFailure } from '../../../../../shared/api/failure';
import { ActionButton } from '../../../../../shared/action-button';
import { idsOf } from '../decisions/item-graph';
import { useEditProposalItemMutation } from '../edit/edit.generated';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';

interface Props {
  item: ReviewedItemFragment;
  onDecided: () => void;
}

/** The story's text changed after this was written: one of the two must give way. */
export function ConflictChoice({ item, onDecided }: Props): ReactNode {
  const { graph, decide, reread } = useReview();
  const [edit] = useEditProposalItemMutation();
  const { id, version, conflictKey } = item;

  async function takeProposal(): Promise<void> {
    try {
      await edit({ variables: { id, input: { version, conflictKey, fields: [] } } });
    } catch (error) {
      if (toFailure(error).code === 'CONFLICT') await reread();
      throw error;
    }
    await decide('accept', idsOf(graph.withRequired([item])));
    onDecided();
  }

  return (
    <Flex gap="2" wrap="wrap" w={{ base: 'full', md: 'auto' }} ms="auto">
      <ActionButton variant="outline" flexGrow="1" perform={() => decide('reject', [id]).then(onDecided)}>
        Garder le texte actuel
      </ActionButton>
      <ActionButton variant="subtle" colorPalette="accent" flexGrow="1" perform={takeProposal}>
        Le remplacer par la proposition
      </ActionButton>
    </Flex>
  );
}
