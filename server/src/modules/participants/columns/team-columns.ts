import { z } from 'zod';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { fold } from '../../../kernel/french.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { findOrRefuse, insertAll, newId } from '../../../kernel/rows.js';
import { optionalLine, parseInput, requiredLine } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { journalRegistrations, lockRegistrations, type Registration } from '../../registrations/index.js';
import { findTeamColumns, TeamColumn } from './team-column.entity.js';

export function findTeamColumn(ctx: Context, id: string): Promise<TeamColumn> {
  return findOrRefuse(ctx.db, TeamColumn, id, 'Colonne non trouvée');
}

function readName(given: string, others: TeamColumn[]): string {
  const { name } = parseInput(z.object({ name: requiredLine('Le nom') }), { name: given });
  if (others.some((other) => fold(other.name) === fold(name)))
    throw invalidFields({ name: 'Une autre colonne porte déjà ce nom.' });
  return name;
}

export async function createTeamColumn(
  tx: Transaction,
  eventId: string,
  name: string,
  isRequirement: boolean,
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const others = await findTeamColumns(tx, [eventId]);
  requireRoom(others.length, LIMITS.teamColumnsPerEvent, 'colonnes d’équipe');
  const position = (others.at(-1)?.position ?? 0) + 1;
  await tx.db.insert(TeamColumn, {
    id: newId(),
    eventId,
    position,
    name: readName(name, others),
    isRequirement,
  });
  return event;
}

export async function renameTeamColumn(tx: Transaction, id: string, name: string): Promise<GameEvent> {
  const event = await lockEvent(tx, (await findTeamColumn(tx, id)).eventId);
  const others = (await findTeamColumns(tx, [event.id])).filter((other) => other.id !== id);
  await tx.db.update(TeamColumn, id, { name: readName(name, others) });
  return event;
}

export async function deleteTeamColumn(tx: Transaction, id: string): Promise<GameEvent> {
  const event = await lockEvent(tx, (await findTeamColumn(tx, id)).eventId);
  await tx.db.delete(TeamColumn, id);
  await recordAudit(tx, 'column.deleted', { eventId: event.id });
  return event;
}

export interface TeamValueChange {
  columnId: string;
  ids: string[];
  isTicked?: boolean | null;
  text?: string | null;
}

export async function setTeamValues(tx: Transaction, change: TeamValueChange): Promise<Registration[]> {
  const { columnId, ids, isTicked = null } = change;
  const { text } = parseInput(z.object({ text: optionalLine('La valeur') }), change);
  const { event, registrations } = await lockRegistrations(
    tx,
    (await findTeamColumn(tx, columnId)).eventId,
    ids,
  );
  // It may have been deleted during the wait.
  await findTeamColumn(tx, columnId);
  await tx.db.query(
    `INSERT INTO team_values AS old (registration_id, column_id, event_id, is_ticked, text)
     SELECT unnest($1::uuid[]), $2, $3, coalesce($4, FALSE), $5
     ON CONFLICT (registration_id, column_id) DO UPDATE
     SET is_ticked = coalesce($4, old.is_ticked), text = CASE WHEN $6 THEN $5 ELSE old.text END`,
    [registrations.map(({ id }) => id), columnId, event.id, isTicked, text ?? null, text !== undefined],
  );
  await journalRegistrations(tx, 'column.set', registrations, { columnId, isTicked });
  return registrations;
}

export async function copyTeamColumns(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  // Whoever may copy an event may not always read them.
  if (!hasTeamRights(tx.viewer, original.id, 'ORGANIZER', 'PARTICIPANTS')) return;
  const columns = await findTeamColumns(tx, [original.id]);
  await insertAll(
    tx.db,
    TeamColumn,
    columns.map((column) => ({ ...column, id: newId(), eventId: copy.id })),
  );
}
