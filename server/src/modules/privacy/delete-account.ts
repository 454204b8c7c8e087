import type { Context } from '../../kernel/context.js';
import { accountClosing, User, withPassword } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import { USER_REFERENCES } from './personal-data.js';

/** The user's row stays, emptied, for the rows that other people's events and the journal need. */
export function deleteAccount(ctx: Context, password: string): Promise<void> {
  return withPassword(ctx, password, async (tx, { id }) => {
    await accountClosing.emit(tx, { userId: id, isErasure: true });
    for (const { table, column, erased, scrub, where = `${column} = $1` } of USER_REFERENCES) {
      if (scrub) await tx.db.query(scrub, [id]);
      if (erased === 'delete') await tx.db.query(`DELETE FROM ${table} WHERE ${where}`, [id]);
      else if ('unlink' in erased)
        await tx.db.query(`UPDATE ${table} SET ${column} = NULL WHERE ${where}`, [id]);
    }
    await tx.db.update(User, id, {
      status: 'ERASED',
      firstName: 'Compte',
      lastName: 'supprimé',
      email: null,
      contactEmail: null,
      passwordHash: null,
      guardianId: null,
      mutedMailTopics: [],
    });
    await recordAudit(tx, 'account.erased', { userId: id });
  });
}
