import type { Context } from '../../../kernel/context.js';
import type { AuditEntry } from '../../audit/index.js';
import type { Action, Facts } from './action.js';
import { ACTIONS as EVENT_ACTIONS } from './actions.js';
import { MONEY_ACTIONS } from './money-actions.js';
import { REGISTRATION_ACTIONS } from './registration-actions.js';

export const ACTIONS: Record<string, Action> = {
  ...EVENT_ACTIONS,
  ...MONEY_ACTIONS,
  ...REGISTRATION_ACTIONS,
};

type Names = Pick<Facts, 'person' | 'item'> & { id: string };

/** The journal holds ids only, so names are those of today. What a deleted event holds is named to nobody. */
async function findNames(ctx: Context, entries: AuditEntry[]): Promise<Map<string, Names>> {
  const rows = await ctx.db.query<Names[]>(
    `SELECT id, (SELECT first_name || ' ' || last_name FROM users WHERE id = coalesce(
       (SELECT user_id FROM registrations WHERE id = (entry.details ->> 'registrationId')::uuid), entry.user_id)
     ) AS person, coalesce(
       (SELECT '…' FROM events WHERE id = entry.event_id AND deleted_at IS NOT NULL),
       (SELECT name FROM options WHERE id = (entry.details ->> 'optionId')::uuid),
       (SELECT label FROM questions WHERE id = (entry.details ->> 'questionId')::uuid),
       (SELECT name FROM team_columns WHERE id = (entry.details ->> 'columnId')::uuid),
       (SELECT name FROM tiers WHERE id = (entry.details ->> 'tierId')::uuid),
       (SELECT name FROM characters WHERE id = (entry.details ->> 'characterId')::uuid),
       (SELECT name FROM factions WHERE id = (entry.details ->> 'factionId')::uuid),
       (SELECT a.name || ' ↔ ' || b.name FROM relationships r JOIN characters a ON a.id = character_a_id
        JOIN characters b ON b.id = character_b_id WHERE r.id = (entry.details ->> 'relationshipId')::uuid),
       (SELECT title FROM intrigues WHERE id = (entry.details ->> 'intrigueId')::uuid),
       (SELECT title FROM story_entries WHERE id = (entry.details ->> 'entryId')::uuid),
       (SELECT title FROM game_phases WHERE id = (entry.details ->> 'phaseId')::uuid),
       (SELECT title FROM documents WHERE id = (entry.details ->> 'documentId')::uuid),
       (SELECT name FROM story_files WHERE id = (entry.details ->> 'fileId')::uuid),
       (SELECT title FROM message_templates WHERE id = (entry.details ->> 'templateId')::uuid),
       (SELECT 'J-' || days_before FROM reminders WHERE id = (entry.details ->> 'reminderId')::uuid),
       (SELECT subject FROM communications WHERE id = (entry.details ->> 'communicationId')::uuid)) AS item
     FROM audit_entries entry WHERE id = ANY($1)`,
    [entries.map(({ id }) => id)],
  );
  return new Map(rows.map((row) => [row.id, row]));
}

export interface Summary {
  entry: AuditEntry;
  facts: Facts;
  actorId: string | null;
  /** Undefined for an action that is not about an event. */
  summary: string | undefined;
}

/** `isSpoiler` tells the entries whose story names must not show. */
export async function summarize(
  ctx: Context,
  entries: AuditEntry[],
  isSpoiler: (entry: AuditEntry) => boolean = () => false,
): Promise<Summary[]> {
  const names = await findNames(ctx, entries);
  return entries.map((entry) => {
    const action = ACTIONS[entry.action];
    const facts = { ...entry.details, ...names.get(entry.id) } as Facts;
    // A message that is not sent yet may be a twist.
    if (['STORY', 'MESSAGES'].includes(action?.area ?? '') && isSpoiler(entry)) facts.item = '…';
    return {
      entry,
      facts,
      actorId: action?.isAutomatic ? null : entry.actorId,
      summary: action?.describe(facts),
    };
  });
}
