import { fold } from '../../../kernel/french.js';
import { charactersIn } from '../../story/index.js';
import { fieldsOf, holdsMarkup, textsOfValue } from './fields.js';
import type { Game } from './game.js';
import type { Kind, Subject, Values } from './rows.js';

const KINDS_BY_LINK: Record<string, Kind> = {
  characterId: 'CHARACTER',
  characterAId: 'CHARACTER',
  characterBId: 'CHARACTER',
  factionId: 'FACTION',
  intrigueId: 'INTRIGUE',
  phaseId: 'PHASE',
};

/** The rows without which this one cannot exist. */
export function requiredBy(values: Values): Subject[] {
  return Object.entries(KINDS_BY_LINK).flatMap(([name, kind]) => {
    const key = values[name];
    return typeof key === 'string' ? [{ kind, key }] : [];
  });
}

/** The ids of the rows that it only speaks of: characters in its texts, and its place. */
export function namedBy(subject: Subject, values: Values): string[] {
  const texts = fieldsOf(subject).flatMap((spec) =>
    holdsMarkup(spec) ? textsOfValue(values[spec.name]) : [],
  );
  return [...texts.flatMap(charactersIn), ...textsOfValue(values.placeId)];
}

/** Whether another character, or another faction, has the name among these values. */
export function hasNamesake(game: Game, { kind, key }: Subject, { name }: Values): boolean {
  if ((kind !== 'CHARACTER' && kind !== 'FACTION') || typeof name !== 'string') return false;
  const folded = fold(name) || name;
  return [...game[kind]].some(([id, other]) => id !== key && (fold(other.name) || other.name) === folded);
}
