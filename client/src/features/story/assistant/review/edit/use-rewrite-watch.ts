import { useEffect, useEffectEvent } from 'react';
import { UNCACHED } from '../../../../../shared/api/uncached';
import type { ReviewedProposalFragment } from '../review.generated';
import { useProposalRewritesLazyQuery } from './edit.generated';

const INTERVAL_MS = 1000;

/** While an item is written again, asks only whether it still is. Its new text is fetched once, at the end. */
export function useRewriteWatch(proposal: ReviewedProposalFragment, reread: () => Promise<unknown>): void {
  // Kept out of the cache: an item must not look finished while it shows its old text.
  const [ask] = useProposalRewritesLazyQuery(UNCACHED);
  const watched = proposal.items.filter(({ isRewriting }) => isRewriting).map(({ id }) => id);
  const isWatching = watched.length > 0;

  const check = useEffectEvent(async () => {
    const { data } = await ask({ variables: { id: proposal.id } });
    if (data?.proposal.items.some(({ id, isRewriting }) => !isRewriting && watched.includes(id)))
      await reread();
  });

  useEffect(() => {
    if (!isWatching) return;
    let isBusy = false;
    const timer = setInterval(() => {
      if (isBusy) return;
      isBusy = true;
      // A poll that fails is made up for by the next.
      void check()
        .catch(() => undefined)
        .then(() => (isBusy = false));
    }, INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isWatching]);
}
