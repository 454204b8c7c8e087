import type { Context, Transaction } from '../../../kernel/context.js';
import { GameEvent } from '../event.entity.js';
import { IS_PAST_UNDO_SQL } from './delete-event.js';

/** Read from the catalogue, so that no table can be forgotten. The journal is append-only. */
async function tablesOfEvents(tx: Transaction): Promise<string[]> {
  const rows = await tx.db.query<{ name: string }[]>(
    `SELECT quote_ident(tablename) AS name
     FROM information_schema.columns JOIN pg_tables ON tablename = table_name AND schemaname = table_schema
     WHERE table_schema = current_schema() AND column_name = 'event_id' AND tablename <> 'audit_entries'`,
  );
  return rows.map(({ name }) => name);
}

/** The event's own row stays, emptied, for the journal and the quota. */
async function purgeEvent(tx: Transaction, id: string): Promise<void> {
  const { affected } = await tx.db
    .createQueryBuilder()
    .update(GameEvent, {
      isPurged: true,
      title: 'Événement supprimé',
      tags: [],
      description: null,
      location: null,
      theme: null,
      specialRequirements: null,
      equipmentProvided: null,
      cancellationPolicy: null,
      cancellationMessage: null,
      hiddenReason: null,
      contentWarnings: [],
    })
    .where(`id = :id AND NOT is_purged AND ${IS_PAST_UNDO_SQL}`, { id, now: tx.now })
    .execute();
  if (!affected) return;
  // In one statement, since foreign keys are checked at its end.
  const deletions = (await tablesOfEvents(tx)).map(
    (table, index) => `deleted_${index} AS (DELETE FROM ${table} WHERE event_id = $1)`,
  );
  await tx.db.query(`WITH ${deletions.join(', ')} SELECT`, [id]);
}

export async function purgeDeletedEvents(ctx: Context): Promise<void> {
  const due = await ctx.db
    .createQueryBuilder(GameEvent, 'event')
    .select('event.id')
    .withDeleted()
    .where(`deleted_at IS NOT NULL AND NOT is_purged AND ${IS_PAST_UNDO_SQL}`, { now: ctx.now })
    .getMany();
  for (const { id } of due) await ctx.transaction((tx) => purgeEvent(tx, id));
}
