import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { insertAll } from '../../../kernel/rows.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import {
  Character,
  CHARACTER_DEFAULTS,
  characterFields,
  characters,
  Faction,
  factions,
  findStory,
  Membership,
  outdateHoldersOf,
} from '../../story/index.js';
import { cellReader } from './cell-markup.js';
import type { CharactersImportPreview } from './character-import.types.js';
import { type Plan, type PlannedCharacter, planCharacters } from './plan-characters.js';
import type { CharactersFile } from './read-characters.js';

export async function previewCharacters(
  ctx: Context,
  eventId: string,
  file: CharactersFile,
): Promise<CharactersImportPreview> {
  const { rows, newFactions, warnings, refusal } = planCharacters(file, await findStory(ctx, eventId));
  return {
    columns: file.columns,
    rows: rows.map(({ line, fields, memberships, isNew }) => ({
      ...fields,
      line,
      isNew,
      factions: memberships.map(({ faction, isSecret }) => faction.name + (isSecret ? ' (en secret)' : '')),
    })),
    newFactions: newFactions.map(({ name }) => name),
    warnings: warnings.map(({ line, message }) => ({ line, text: message })),
    refusal: refusal?.message ?? null,
  };
}

async function insertFactions(tx: Transaction, eventId: string, { newFactions }: Plan): Promise<void> {
  if (newFactions.length === 0) return;
  const first = await factions.append(tx, eventId);
  const rows = newFactions.map(({ id, name }, index) => ({
    ...first,
    id,
    name,
    position: first.position + index,
    isPublic: false,
  }));
  await insertAll(tx.db, Faction, rows);
}

/** A mention grows with its id, so the lengths are checked again. */
function linked({ line, fields }: PlannedCharacter, link: (text: string) => string): object {
  const { data, error } = characterFields.safeParse({
    ...CHARACTER_DEFAULTS,
    ...fields,
    description: fields.description && link(fields.description),
    background: fields.background && link(fields.background),
    motivations: fields.motivations.map(link),
    secrets: fields.secrets.map(link),
    costume: fields.costume && link(fields.costume),
    masterNotes: fields.masterNotes && link(fields.masterNotes),
  });
  if (error) throw new Refusal('VALIDATION', `Ligne ${line}. ${error.issues[0]?.message}`);
  return data;
}

export async function importCharacters(
  tx: Transaction,
  eventId: string,
  file: CharactersFile,
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const story = await findStory(tx, eventId);
  const plan = planCharacters(file, story);
  if (plan.refusal) throw plan.refusal;
  const added = plan.rows.filter(({ isNew }) => isNew);
  if (added.length === 0) return event;

  const link = cellReader([...plan.rows.map(({ id, fields }) => ({ id, ...fields })), ...story.characters]);
  const first = await characters.append(tx, eventId);
  const rows = added.map((row, index) => ({
    ...first,
    ...linked(row, link),
    id: row.id,
    position: first.position + index,
  }));
  await insertAll(tx.db, Character, rows);
  await insertFactions(tx, eventId, plan);
  const members = added.flatMap(({ id: characterId, memberships }) =>
    memberships.map(({ faction, isSecret }) => ({ eventId, characterId, factionId: faction.id, isSecret })),
  );
  await insertAll(tx.db, Membership, members);
  await outdateHoldersOf(
    tx,
    added.map(({ id }) => id),
  );
  await recordAudit(tx, 'characters.imported', { eventId, details: { count: added.length } });
  return rereadEvent(tx, eventId);
}
