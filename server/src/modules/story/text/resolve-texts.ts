import { groupBy } from '../../../kernel/group-by.js';
import type { Assignment } from '../cast/assignment.entity.js';
import type { Character, Gender } from '../characters/character.entity.js';
import { escapeMarkdown, type Form, resolveMarkup } from './markup.js';

export const FORMS: Record<Gender, Form> = { MALE: 0, FEMALE: 1, NONBINARY: 2, OPEN: 2 };

/** `subjectId` is the character that the text is about, and `gender` replaces the one that they are played in. */
export type TextResolver = (text: string, subjectId?: string | null, gender?: Gender) => string;

type Named = Pick<Character, 'id' | 'name' | 'gender'>;

interface Cast {
  characters: Named[];
  deletedCharacters: Named[];
  assignments: Pick<Assignment, 'characterId' | 'gender'>[];
}

/** By character: their only player's choice, else their own. */
export function playedGenders({ characters, assignments }: Cast): Map<string, Gender> {
  const genders = new Map(characters.map(({ id, gender }) => [id, gender]));
  for (const [id, [first, second]] of groupBy(assignments, ({ characterId }) => characterId))
    if (first?.gender && !second) genders.set(id, first.gender);
  return genders;
}

/** Anyone who is not `known` reads as `stranger`, or else under the name that was written. */
function resolverAmong(known: Named[], stranger?: string): TextResolver {
  const characters = new Map(known.map((character) => [character.id, character]));
  return (text, subjectId = null, gender) =>
    resolveMarkup(text, {
      mention(id, label) {
        const name = characters.get(id)?.name;
        return name === undefined ? (stranger ?? label) : escapeMarkdown(name);
      },
      form(targetId) {
        const id = targetId ?? subjectId;
        return FORMS[(id === subjectId ? gender : undefined) ?? characters.get(id ?? '')?.gender ?? 'OPEN'];
      },
    });
}

export function resolverOf(story: Cast): TextResolver {
  const genders = playedGenders(story);
  const played = story.characters.map(({ id, name, gender }) => ({
    id,
    name,
    gender: genders.get(id) ?? gender,
  }));
  return resolverAmong([...played, ...story.deletedCharacters]);
}

/** For those outside the team: it tells nothing of a character who is not among `visible`. */
export function publicResolverOf(visible: Named[]): TextResolver {
  return resolverAmong(visible, 'quelqu’un');
}
