import { IsNull } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { accountClosing, ERASED_USER, lockUser, User, withPassword } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import { requireWard } from '../people/index.js';
import { USER_REFERENCES } from './personal-data.js';

/** The user's row stays, emptied, for the rows that other people's events and the journal need. */
export async function anonymise(tx: Transaction, id: string): Promise<void> {
  for (const { table, column, erased, scrub, where = `${column} = $1` } of USER_REFERENCES) {
    if (scrub) await tx.db.query(scrub, [id]);
    if (erased === 'delete') await tx.db.query(`DELETE FROM ${table} WHERE ${where}`, [id]);
    else if ('unlink' in erased)
      await tx.db.query(`UPDATE ${table} SET ${column} = NULL WHERE ${where}`, [id]);
  }
  await tx.db.update(User, id, ERASED_USER);
}

/** An unclaimed record's address is only what a team typed, so it is theirs only while nobody else has it. */
async function eraseByContactAddress(tx: Transaction, id: string): Promise<void> {
  const [record] = await tx.db.query<{ address: string }[]>(
    `SELECT contact_email AS address FROM users me WHERE id = $1 AND contact_email IS NOT NULL AND NOT EXISTS (
       SELECT FROM users other WHERE other.id <> me.id
         AND (other.email = me.contact_email
              OR other.contact_email = me.contact_email AND other.unclaimed_event_id IS NOT NULL))`,
    [id],
  );
  if (!record) return;
  for (const [table, column] of [
    ['contact_messages', 'email'],
    ['mails', 'to_address::citext'],
  ])
    await tx.db.query(`DELETE FROM ${table} WHERE user_id IS NULL AND ${column} = $1`, [record.address]);
}

/** The user is locked. */
export async function erase(tx: Transaction, id: string): Promise<void> {
  await accountClosing.emit(tx, { userId: id, isErasure: true });
  // Nobody could reach these children's data any more.
  for (const child of await tx.db.findBy(User, { guardianId: id, email: IsNull() }))
    await erase(tx, child.id);
  await eraseByContactAddress(tx, id);
  await anonymise(tx, id);
  await recordAudit(tx, 'account.erased', { userId: id });
}

export function deleteAccount(ctx: Context, password: string): Promise<void> {
  return withPassword(ctx, password, (tx, { id }) => erase(tx, id));
}

export async function removeChild(tx: Transaction, id: string): Promise<void> {
  requireWard(tx, id);
  if ((await lockUser(tx, id)).email !== null)
    throw new Refusal('INVALID_STATE', 'Cet enfant a son propre compte.');
  await erase(tx, id);
}

/** A few at each sweep, since an event may have thousands. */
export async function eraseOrphanRecords(ctx: Context): Promise<void> {
  const orphans = await ctx.db.query<{ id: string }[]>(
    'SELECT users.id FROM users JOIN events ON events.id = unclaimed_event_id WHERE is_purged LIMIT 50',
  );
  for (const { id } of orphans) await ctx.transaction((tx) => anonymise(tx, id));
}
