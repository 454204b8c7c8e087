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
          item.path,
        );

      const mentioned = charactersIn(text.text);
      const deleted = mentioned.filter((id) => !characters.has(id));
      if (deleted.length > 0)
        yield finding(
          'DELETED_MENTION',
          [...about, ...deleted],
          `Un personnage supprimé est mentionné dans ${place}.`,
          item.path,
        );
      for (const { id, name, isPublic, isInWhoIsWho } of mentioned.flatMap(
        (one) => characters.get(one) ?? [],
      )) {
        if (isPublic || !text.published || (text.published === 'LATER' && isInWhoIsWho)) continue;
        const message = `Le personnage ${quoted(name)} n’est pas public\u00a0: dans ${place}, les autres lisent ${quoted('quelqu’un')}.`;
        yield finding('HIDDEN_MENTION', [...about, id], message, item.path);
      }
    }
  }
}
