import type { Transaction } from '../../../kernel/context.js';

/** What was sent to a team's record, or waits for it, goes to the account that claims it. The record is erased next. */
export async function handOverMessages(tx: Transaction, recordId: string, userId: string): Promise<void> {
  // The outcome of each mail stays, without the address.
  await tx.db.query(
    `UPDATE mails SET user_id = NULL, to_name = '', to_address = ''
     WHERE status <> 'QUEUED' AND id IN (SELECT mail_id FROM communication_recipients WHERE user_id = $1)`,
    [recordId],
  );
  await tx.db.query(
    `UPDATE communication_recipients SET user_id = $2 WHERE user_id = $1
     AND communication_id NOT IN (SELECT communication_id FROM communication_recipients WHERE user_id = $2)`,
    [recordId, userId],
  );
  await tx.db.query(
    `UPDATE communications SET user_ids = array_append(array_remove(array_remove(user_ids, $1), $2), $2)
     WHERE $1::uuid = ANY(user_ids)`,
    [recordId, userId],
  );
}
