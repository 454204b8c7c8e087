import { Any } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import type { Item, ItemState } from '../proposals/item.entity.js';
import type { Proposal } from '../proposals/proposal.entity.js';
import { Run } from '../proposals/run.entity.js';
import { lockProposal } from '../run/propose.js';
import { cancelRuns } from '../run/run-state.js';
import { findReview } from './find-reviews.js';
import type { Review } from './review.js';

/** Locks the event. */
export async function openReview(
  tx: Transaction,
  id: string,
): Promise<{ proposal: Proposal; review: Review }> {
  const { proposal, run } = await lockProposal(tx, id);
  if (run.status === 'RUNNING')
    throw new Refusal('INVALID_STATE', 'Cette proposition s’écrit encore : attendez la fin, ou annulez-la.');
  return { proposal, review: await findReview(tx, id) };
}

/** All those of one state, when no id is given. */
export function chooseItems(
  { items }: Review,
  ids: string[] | null | undefined,
  byDefault: ItemState,
): Item[] {
  if (!ids) return items.filter(({ state }) => state === byDefault);
  const wanted = new Set(ids);
  const chosen = items.filter(({ id }) => wanted.has(id));
  if (chosen.length < wanted.size)
    throw new Refusal('NOT_FOUND', 'Élément non trouvé dans cette proposition');
  return chosen;
}

/** What the organiser does to an item wins over a rewrite that is under way. */
export async function dropRewrites(tx: Transaction, items: Item[]): Promise<void> {
  const where = { itemId: Any(items.map(({ id }) => id)) };
  await cancelRuns(tx, await tx.db.find(Run, { where, lock: { mode: 'for_no_key_update' } }));
  await tx.db.delete(Run, where);
}
