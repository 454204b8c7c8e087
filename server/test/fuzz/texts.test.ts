import fc from 'fast-check';
import { LIMITS } from '../../src/kernel/limits.js';
import { requireCommonVariables } from '../../src/modules/communications/variables/check-variables.js';
import { fillTexts, variablesIn } from '../../src/modules/communications/variables/syntax.js';
import { COMMON_KEYS } from '../../src/modules/communications/variables/variables.js';
import { markdownAsHtml } from '../../src/modules/mail/markdown.js';
import {
  charactersIn,
  findBrokenMark,
  picturesIn,
  resolveMarkup,
} from '../../src/modules/story/text/markup.js';
import { fuzz, resultOrRefusal, textOf, withoutHanging } from './fuzz.js';

const ID = '00000000-0000-4000-8000-000000000001';
const MARKS = [...'{}|\\@[]()\n a😀', '@[', `](${ID})`, `@${ID}`, '{il|elle|iel}', `](picture:${ID}`];
const VARIABLES = [
  ...'{}\\<>\n *😀',
  ...['{{', '}}', '{{prénom}}', '{{lien fiche}}', 'nom', 'constructor', '__proto__', '$&'],
];

/** As long as a text may be, and repetitive, which is what makes a pattern backtrack. */
const longest = (pieces) =>
  fc
    .tuple(textOf(pieces, 2), textOf(pieces, 3))
    .map(([start, unit]) => start.padEnd(LIMITS.longTextLength, unit).toWellFormed());

function checkMarks(text) {
  withoutHanging(() => {
    const resolved = resolveMarkup(text, { mention: () => 'Orme', form: () => 1 });
    expect([resolved, findBrokenMark(text) ?? ''].every((one) => one.isWellFormed())).toBe(true);
    expect([...charactersIn(text), ...picturesIn(text)].filter((id) => id !== ID)).toEqual([]);
    if (!/[{@]/.test(text)) expect(resolved).toBe(text);
  });
}

async function checkVariables(text) {
  const values = Object.fromEntries(COMMON_KEYS.map((key) => [key, 'https://example.org/$&']));
  await resultOrRefusal(() =>
    withoutHanging(() => {
      const filled = fillTexts({ subject: text, content: text, smsText: text, format: 'MARKDOWN' }, values);
      expect(markdownAsHtml(filled.content).isWellFormed()).toBe(true);
      expect(filled.subject).not.toMatch(/[\r\n]|native code|\[object/);
      requireCommonVariables({ content: text });
      expect([...variablesIn(filled.smsText).keys()]).toEqual([]);
    }),
  );
}

test('agreement marks, in any order', () => fuzz(500, textOf(MARKS, 20), async (text) => checkMarks(text)));
test('agreement marks, at length', () => fuzz(10, longest(MARKS), async (text) => checkMarks(text)));
test('message variables, in any order', () => fuzz(500, textOf(VARIABLES, 12), checkVariables));
test('message variables, at length', () => fuzz(5, longest(VARIABLES), checkVariables));
