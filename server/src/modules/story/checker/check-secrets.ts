import { fold, quoted } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/rows.js';
import type { Character } from '../characters/character.entity.js';
import type { Story } from '../story.js';
import { resolverOf, type TextResolver } from '../text/resolve-texts.js';
import { sentencesOf } from '../text/sentences.js';
import { placeOf, type WrittenItem } from '../text/story-texts.js';
import { type Finding, finding } from './finding.js';

/** A shorter sentence is too likely to recur by chance. */
const FEWEST_WORDS = 4;
const EXCERPT_LENGTH = 120;

interface SecretSentence {
  owner: Character;
  sentence: string;
  words: string[];
}

const openingOf = (words: string[], start: number): string =>
  words.slice(start, start + FEWEST_WORDS).join(' ');

/** In each gender, since it may have been copied from a sheet. */
function secretSentences(owner: Character, resolve: TextResolver): SecretSentence[] {
  const readings = owner.secrets.flatMap((secret) =>
    (['MALE', 'FEMALE', 'NONBINARY'] as const).map((gender) => resolve(secret, owner.id, gender)),
  );
  return [...new Set([...new Set(readings)].flatMap(sentencesOf))]
    .map((sentence) => ({ owner, sentence, words: fold(sentence).split(' ') }))
    .filter(({ words }) => words.length >= FEWEST_WORDS);
}

/** Finds a secret's sentences word for word, whatever their case, accents and punctuation. */
export function* checkSecrets(
  story: Story,
  items: WrittenItem[],
  eventText: WrittenItem,
): Generator<Finding> {
  const resolve = resolverOf(story);
  const all = story.characters.flatMap((character) => secretSentences(character, resolve));
  const byOpening = groupBy(all, ({ words }) => openingOf(words, 0));
  const firstWords = new Set(all.map(({ words }) => words[0]));

  for (const item of [eventText, ...items]) {
    for (const text of item.texts) {
      const { published, readerIds = [] } = text;
      if (!published && readerIds.length === 0) continue;
      const words = fold(sentencesOf(resolve(text.text, text.subjectId)).join(' ')).split(' ');
      const repeated = words.flatMap((word, start) =>
        firstWords.has(word)
          ? (byOpening.get(openingOf(words, start)) ?? []).filter(
              (secret) =>
                (published !== undefined || readerIds.some((id) => id !== secret.owner.id)) &&
                secret.words.every((wanted, offset) => words[start + offset] === wanted),
            )
          : [],
      );
      // Ten guards may share one secret: one finding per sentence is enough.
      for (const [sentence, [first]] of groupBy(repeated, (secret) => secret.sentence)) {
        const letters = Array.from(sentence);
        const excerpt =
          letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : sentence;
        const reach = published ? 'un texte public' : 'que lit un autre joueur';
        const message = `Un secret de ${quoted(first?.owner.name ?? '')} se retrouve dans ${placeOf(item, text)}, ${reach}\u00a0: ${quoted(excerpt)}`;
        yield finding('REPEATED_SECRET', [item.id, text.field, sentence], message, item.path);
      }
    }
  }
}
