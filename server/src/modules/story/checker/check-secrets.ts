import { fold, quoted } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { Character } from '../characters/character.entity.js';
import type { Story } from '../story.js';
import { resolverOf, type TextResolver } from '../text/resolve-texts.js';
import { sentencesOf } from '../text/sentences.js';
import { placeOf, type WrittenItem } from '../text/story-texts.js';
import { type Finding, finding } from './finding.js';

/** A shorter sentence is too likely to recur by chance. */
const FEWEST_WORDS = 4;
/** Enough to tell, and it bounds the work for each word read. */
const MOST_WORDS = 12;
const EXCERPT_LENGTH = 120;

interface SecretSentence {
  owner: Character;
  sentence: string;
  words: string[];
}

/** In each gender, since it may have been copied from a sheet. */
function secretSentences(owner: Character, resolve: TextResolver): SecretSentence[] {
  const readings = owner.secrets.flatMap((secret) =>
    (['MALE', 'FEMALE', 'NONBINARY'] as const).map((gender) => resolve(secret, owner.id, gender)),
  );
  return [...new Set([...new Set(readings)].flatMap(sentencesOf))]
    .map((sentence) => ({ owner, sentence, words: fold(sentence).split(' ', MOST_WORDS) }))
    .filter(({ words }) => words.length >= FEWEST_WORDS);
}

/** Each run of `words` that could be a secret's sentence. */
function runsOf(words: string[], openings: Set<string>): Set<string> {
  const runs = new Set<string>();
  for (let start = 0; start < words.length; start++) {
    const run = (length: number): string => words.slice(start, start + length).join(' ');
    if (!openings.has(run(FEWEST_WORDS))) continue;
    for (let length = FEWEST_WORDS; length <= MOST_WORDS; length++) runs.add(run(length));
  }
  return runs;
}

/** Finds a secret's sentences word for word, whatever their case, accents and punctuation. */
export function* checkSecrets(
  story: Story,
  items: WrittenItem[],
  eventText: WrittenItem,
): Generator<Finding> {
  const resolve = resolverOf(story);
  const all = story.characters.flatMap((character) => secretSentences(character, resolve));
  const byWords = groupBy(all, ({ words }) => words.join(' '));
  const openings = new Set(all.map(({ words }) => words.slice(0, FEWEST_WORDS).join(' ')));

  for (const item of [eventText, ...items]) {
    for (const text of item.texts) {
      const { published, readerIds = [] } = text;
      if (!published && readerIds.length === 0) continue;
      const words = fold(sentencesOf(resolve(text.text, text.subjectId)).join(' ')).split(' ');
      const isLeaked = ({ owner }: SecretSentence): boolean =>
        published !== undefined || readerIds.some((id) => id !== owner.id);
      for (const run of runsOf(words, openings)) {
        // Ten guards may share one secret: one finding per sentence is enough.
        const secret = byWords.get(run)?.find(isLeaked);
        if (!secret) continue;
        const { owner, sentence } = secret;
        const letters = Array.from(sentence);
        const excerpt =
          letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : sentence;
        const reach = published ? 'un texte public' : 'que lit un autre joueur';
        const message = `Un secret de ${quoted(owner.name)} se retrouve dans ${placeOf(item, text)}, ${reach}\u00a0: ${quoted(excerpt)}`;
        yield finding('REPEATED_SECRET', [item.id, text.field, sentence], message, text.path);
      }
    }
  }
}
