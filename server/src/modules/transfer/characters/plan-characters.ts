import { Refusal } from '../../../kernel/errors.js';
import { formatNumber } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { LIMITS } from '../../../kernel/limits.js';
import type { GridWarning } from '../../../kernel/ports.js';
import { newId } from '../../../kernel/rows.js';
import type { Character, Story } from '../../story/index.js';
import { warningAt } from '../text.js';
import { cellWriter } from './cell-markup.js';
import type { ReadCharacter } from './read-character.js';
import type { CharactersFile } from './read-characters.js';
import { nameKey } from './words.js';

interface PlannedFaction {
  id: string;
  name: string;
  isNew: boolean;
}

export interface PlannedCharacter extends Omit<ReadCharacter, 'factions'> {
  id: string;
  isNew: boolean;
  memberships: { faction: PlannedFaction; isSecret: boolean }[];
}

export interface Plan {
  rows: PlannedCharacter[];
  newFactions: PlannedFaction[];
  warnings: GridWarning[];
  refusal: Refusal | null;
}

/** Each character stands for one row of its name: the one with its description, else the first. */
function matchKnown(rows: ReadCharacter[], characters: Character[]): Map<ReadCharacter, string> {
  const write = cellWriter(characters);
  const unmatched = groupBy(rows, ({ fields }) => nameKey(fields.name));
  const ids = new Map<ReadCharacter, string>();
  function take({ id, name }: Character, fits: (row: ReadCharacter) => boolean): boolean {
    const homonyms = unmatched.get(nameKey(name)) ?? [];
    const index = homonyms.findIndex(fits);
    for (const row of index < 0 ? [] : homonyms.splice(index, 1)) ids.set(row, id);
    return index >= 0;
  }
  const others = characters.filter((character) => {
    const description = write(character.description ?? '');
    return !take(character, ({ fields }) => (fields.description ?? '') === description);
  });
  for (const character of others) take(character, () => true);
  return ids;
}

function refusalOf(
  file: CharactersFile,
  story: Story,
  plan: Pick<Plan, 'rows' | 'newFactions'>,
): Refusal | null {
  const added = plan.rows.filter(({ isNew }) => isNew).length;
  const overLimit = (total: number, limit: number, things: string): Refusal | null =>
    total > limit
      ? new Refusal(
          'LIMIT_REACHED',
          `Un événement est limité à ${formatNumber(limit)} ${things} : il en aurait ${formatNumber(total)}.`,
        )
      : null;
  if (!file.columns.some(({ field }) => field === 'NAME'))
    return new Refusal('VALIDATION', 'Indiquez la colonne qui contient le nom des personnages.');
  if (plan.rows.length === 0) return new Refusal('VALIDATION', 'Ce fichier ne contient aucun personnage.');
  return (
    overLimit(story.characters.length + added, LIMITS.charactersPerEvent, 'personnages') ??
    overLimit(story.factions.length + plan.newFactions.length, LIMITS.factionsPerEvent, 'factions')
  );
}

/** A faction keeps its first spelling. A membership that is given both ways is secret. */
export function planCharacters(file: CharactersFile, story: Story): Plan {
  const knownIds = matchKnown(file.characters, story.characters);
  const factions = new Map<string, PlannedFaction>(
    story.factions.toReversed().map(({ id, name }) => [nameKey(name), { id, name, isNew: false }]),
  );
  const warnings = [...file.warnings];
  const rows = file.characters.map((row): PlannedCharacter => {
    const knownId = knownIds.get(row);
    const secrecy = new Map<PlannedFaction, boolean>();
    for (const { name, isSecret } of row.factions) {
      const known = factions.get(nameKey(name));
      const faction = known ?? { id: newId(), name, isNew: true };
      if (!known && !knownId) {
        factions.set(nameKey(name), faction);
        if (/[,;/+]/.test(name))
          warnings.push(
            warningAt(row.line, name, 'lu comme une seule faction ; sinon, mettez-en une par colonne'),
          );
      }
      secrecy.set(faction, isSecret || secrecy.get(faction) === true);
    }
    const memberships = [...secrecy].map(([faction, isSecret]) => ({ faction, isSecret }));
    return { line: row.line, fields: row.fields, id: knownId ?? newId(), isNew: !knownId, memberships };
  });
  const newFactions = [...factions.values()].filter(({ isNew }) => isNew);
  warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { rows, newFactions, warnings, refusal: refusalOf(file, story, { rows, newFactions }) };
}
