import type { Transaction } from '../../../kernel/context.js';
import type { Item } from './item.entity.js';

/** In one statement. Each gets a new version. */
export async function saveItems(tx: Transaction, items: readonly Item[]): Promise<void> {
  if (items.length === 0) return;
  await tx.db.query(
    `UPDATE proposal_items item SET state = given.state, proposed = given.proposed, before = given.before,
       applied = given.applied, is_generated = given."isGenerated", version = item.version + 1
     FROM jsonb_to_recordset($1)
       AS given(id uuid, state text, proposed jsonb, before jsonb, applied jsonb, "isGenerated" boolean)
     WHERE item.id = given.id`,
    [JSON.stringify(items)],
  );
}
