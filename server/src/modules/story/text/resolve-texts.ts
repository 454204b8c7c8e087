import type { Character, Gender } from '../characters/character.entity.js';
import type { Story } from '../story.js';
import { escapeMarkdown, type Form, resolveMarkup } from './markup.js';

const FORMS: Record<Gender, Form> = { MALE: 0, FEMALE: 1, NONBINARY: 2, OPEN: 2 };

/** `subjectId` is the character that the text is about, and `gender` replaces the one that they are played in. */
export type TextResolver = (text: string, subjectId?: string | null, gender?: Gender) => string;

/** By character: their player's choice, else their own. */
export function playedGenders({
  characters,
  assignments,
}: Pick<Story, 'characters' | 'assignments'>): Map<string, Gender> {
  const genders = new Map(characters.map(({ id, gender }) => [id, gender]));
  for (const { characterId, gender } of assignments) if (gender) genders.set(characterId, gender);
  return genders;
}

/** A character who is not in `story` reads as `stranger`, or else under the name that was written. */
export function resolverOf(
  story: Pick<Story, 'characters' | 'assignments'>,
  stranger?: string,
): TextResolver {
  const names = new Map(story.characters.map(({ id, name }) => [id, escapeMarkdown(name)]));
  const genders = playedGenders(story);
  return (text, subjectId = null, gender) =>
    resolveMarkup(text, {
      mention: (id, label) => names.get(id) ?? stranger ?? label,
      form(targetId) {
        const id = targetId ?? subjectId;
        return FORMS[(id === subjectId ? gender : undefined) ?? genders.get(id ?? '') ?? 'OPEN'];
      },
    });
}

/** For those outside the team: it tells nothing of the cast, nor of a character who is not among `visible`. */
export function publicResolverOf(visible: Character[]): TextResolver {
  return resolverOf({ characters: visible, assignments: [] }, 'quelqu’un');
}
