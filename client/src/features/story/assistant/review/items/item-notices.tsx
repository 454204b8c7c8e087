import type { ReactNode } from 'react';
import { Notice } from '../../../../../shared/feedback/notice';
import { isPending } from '../decisions/item-graph';
import type { ReviewedItemFragment } from '../review.generated';

export function ItemNotices({ item }: { item: ReviewedItemFragment }): ReactNode {
  const { obstacle, isRewriting, rewriteProblem } = item;
  if (isRewriting) return <Notice status="info" title="Une nouvelle version est en cours d’écriture…" />;
  return (
    <>
      {obstacle && <Notice status={isPending(item) ? 'warning' : 'info'} title={obstacle} />}
      {rewriteProblem && isPending(item) && (
        <Notice status="error" title={rewriteProblem}>
          Le texte proposé n’a pas changé, et cet essai ne vous a coûté aucun crédit.
        </Notice>
      )}
    </>
  );
}
