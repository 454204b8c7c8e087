import { LessThanOrEqual } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { GameEvent } from '../event.entity.js';
import { undoLimit } from './delete-event.js';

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
  const { affected } = await tx.db.update(
    GameEvent,
    { id, isPurged: false, deletedAt: LessThanOrEqual(undoLimit(tx.now)) },
    {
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
    },
  );
  if (!affected) return;
  // In one statement, since foreign keys are checked at its end.
  const deletions = (await tablesOfEvents(tx)).map(
    (table, index) => `deleted_${index} AS (DELETE FROM ${table} WHERE event_id = $1)`,
  );
  await tx.db.query(`WITH ${deletions.join(', ')} SELECT`, [id]);
}

export async function purgeDeletedEvents(ctx: Context): Promise<void> {
  const due = await ctx.db.find(GameEvent, {
    select: { id: true },
    where: { isPurged: false, deletedAt: LessThanOrEqual(undoLimit(ctx.now)) },
    withDeleted: true,
  });
  for (const { id } of due) await ctx.transaction((tx) => purgeEvent(tx, id));
}
