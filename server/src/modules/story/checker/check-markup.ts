import { quoted } from '../../../kernel/french.js';
import type { Story } from '../story.js';
import { charactersIn, findBrokenMark } from '../text/markup.js';
import { placeOf, type WrittenItem } from '../text/story-texts.js';
import { type Finding, finding } from './finding.js';

export function* checkMarkup(story: Story, items: WrittenItem[]): Generator<Finding> {
  const characters = new Map(story.characters.map((character) => [character.id, character]));
  for (const item of items) {
    for (const text of item.texts) {
      const [about, place] = [[item.id, text.field], placeOf(item, text)];
      const mark = findBrokenMark(text.text);
      if (mark)
        yield finding(
          'BROKEN_MARK',
          [...about, mark],
          `L’accord ${quoted(mark)} est incomplet dans ${place}.`,
          text.path,
        );

      const mentioned = charactersIn(text.text);
      for (const id of mentioned.filter((one) => !characters.has(one))) {
        const name = story.deletedCharacters.find((one) => one.id === id)?.name;
        const message = `Un personnage supprimé${name ? `, ${quoted(name)},` : ''} est mentionné dans ${place}.`;
        yield finding('DELETED_MENTION', [...about, id], message, text.path);
      }
      for (const { id, name, isPublic, isInWhoIsWho } of mentioned.flatMap(
        (one) => characters.get(one) ?? [],
      )) {
        if (isPublic || !text.published || (text.published === 'LATER' && isInWhoIsWho)) continue;
        const message = `Le personnage ${quoted(name)} n’est pas public\u00a0: dans ${place}, les autres lisent ${quoted('quelqu’un')}.`;
        yield finding('HIDDEN_MENTION', [...about, id], message, text.path);
      }
    }
  }
}
