import type { Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { type Game, rowOf } from '../game/game.js';
import { type Draft, nameOfSubject, pick } from '../game/rows.js';
import { Item } from '../proposals/item.entity.js';
import type { Run } from '../proposals/run.entity.js';
import { saveItems } from '../proposals/save-items.js';

/** Turns drafts into pending items, or amends those that earlier steps made. `story` is what the writer started from. */
export async function recordDrafts(
  tx: Transaction,
  { eventId, proposalId, baseline }: Run,
  story: Game,
  drafts: Draft[],
  isGenerated: boolean,
): Promise<void> {
  const items = new Map(
    (await tx.db.findBy(Item, { proposalId })).map((item) => [nameOfSubject(item), item]),
  );
  const [added, amended]: [object[], Item[]] = [[], []];
  for (const draft of drafts) {
    const { kind, key, values } = draft;
    const row = rowOf(story, draft);
    const before = row ? pick({ ...row, ...baseline[nameOfSubject(draft)] }, Object.keys(values)) : null;
    const item = items.get(nameOfSubject(draft));
    if (!item) {
      const start = { id: newId(), state: 'PENDING', version: 1 };
      added.push({ ...start, eventId, proposalId, kind, key, proposed: values, before, isGenerated });
    } else if (item.state === 'PENDING') {
      amended.push({
        ...item,
        proposed: { ...item.proposed, ...values },
        before: item.before && { ...before, ...item.before },
        isGenerated: isGenerated || item.isGenerated,
      });
    }
  }
  await insertAll(tx.db, Item, added);
  await saveItems(tx, amended);
}
