import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const read = (path) => readFileSync(path, 'utf8').replace(/\\u00a0|&nbsp;|\s+/g, ' ');

const screens = readdirSync('client/src', { recursive: true })
  .filter((path) => /(?<!\.test|\.generated)\.tsx?$/.test(String(path)))
  .map((path) => read(`client/src/${path}`))
  .join('');

/** A label is the start of a string or of an element's text. */
const isLabel = (text) => new RegExp(`['"\`>}] ?${text}(?!\\p{L})`, 'u').test(screens);

test.each(['organizers', 'players'])('each name in bold in the %s’ guide is on a screen', (guide) => {
  const names = [...read(`docs/guides/${guide}.md`).matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !isLabel(name))).toEqual([]);
});
