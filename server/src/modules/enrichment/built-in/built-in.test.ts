import { afterSteps, draftsOf, newIds, readerOf, wholeGame } from '../../../../test/harness/built-in.js';
import { contract, fill } from './engine/grammar.js';
import { textOf } from './engine/read-game.js';
import { GENRES } from './genres/genres.js';
import { scheduleOf } from './steps/schedule.js';

const THEMES = ['Médiéval', 'Années 1920', 'Science-fiction', 'Post-apo', 'Western', 'Pirates', 'Horreur'];
const STYLES = ['DRAMATIC', 'MYSTERIOUS', 'EPIC', 'INTIMATE'];
const FAULT =
  /.{0,30}(?:[<>{}]|\[\[|undefined| {2}| [,.:;?!]|(?<![\p{L}-])(?:de|à) les? (?!(?:\p{L}+(?:er|ir|re)|lui|leur|y)\b)|(?<![\p{L}-])(?:de|que) (?!onze|oui)[aeiouéAEIOUÉ]).{0,30}/gu;

const allOf = (game, gender) =>
  readerOf(game, gender)(textOf(...Object.values(game).filter((rows) => rows instanceof Map)));

test('articles contract, and marks agree', () => {
  expect(['le guet', 'les ours', 'un ami'].map((noun) => contract('de', noun))).toEqual([
    'du guet',
    'des ours',
    'd’un ami',
  ]);
  expect(fill('<x> est <x:lu|lue>, né{e}[[ avec <C>]].', { x: 'la lettre' })).toBe(
    'La lettre est lue, né{|e|·e}.',
  );
});

test('a seed gives the same texts whatever the ids, and each option changes them', () => {
  const usual = allOf(wholeGame());
  expect(allOf(wholeGame())).toBe(usual);
  for (const options of [
    { complexity: 'COMPLEX' },
    { focus: 'SCENARIO' },
    { style: 'EPIC' },
    { context: 'Pluie' },
    { secretContext: 'Jumeaux' },
  ])
    expect(allOf(wholeGame({ options }))).not.toBe(usual);
});

test.each(THEMES)('%s is recognised, and reads soundly in each gender', (theme) => {
  const index = THEMES.indexOf(theme);
  for (const [seed, playerCount] of [1, 2, 30].entries()) {
    const game = wholeGame({
      facts: { theme, playerCount },
      options: { style: STYLES[(index + seed) % 4] },
      seed,
    });
    expect(GENRES[index].settings.some(({ marks }) => textOf(game.UNIVERSE).includes(marks[0]))).toBe(true);
    for (const gender of ['MALE', 'FEMALE', 'NONBINARY']) expect(allOf(game, gender).match(FAULT)).toBeNull();
  }
});

test('a later step with another seed keeps to the setting', () => {
  const ids = newIds(3);
  const steps = [
    { kind: 'CAST', ids, mainCount: 0 },
    { kind: 'BACKSTORIES', ids },
  ];
  const game = afterSteps(wholeGame(), steps, { seed: 9, options: { context: 'western' } });
  const genre = GENRES.find(({ settings }) =>
    settings.some(({ marks }) => textOf(game.UNIVERSE).includes(marks[0])),
  );
  for (const id of ids)
    expect(genre.names.family).toContain(game.CHARACTER.get(id).name.replace(/^\S+ /, ''));
});

test('the timeline fills any duration exactly', () => {
  for (const durationHours of [1, 2, 5, 12, 18, 48, 720])
    for (const startMinute of [0, 545, 840, 1380]) {
      const spans = scheduleOf({ startMinute, durationHours }, 4);
      expect([...spans.map(({ start }) => start), startMinute + 60 * durationHours]).toEqual([
        startMinute,
        ...spans.map(({ end }) => end),
      ]);
    }
});

test.each([
  ['EVENT', 'text'],
  ['UNIVERSE', 'text'],
  ['FACTION', 'name description membersText'],
  ['CHARACTER', 'name description costume background motivations secrets'],
  ['RELATIONSHIP', 'textB'],
  ['INTRIGUE', 'title description phases resolution'],
  ['PART', 'text'],
  ['ENTRY', 'title description'],
  ['PHASE', 'title description'],
  ['TEMPLATE', 'title content'],
  ['REMINDER', 'message'],
])('%s is rewritten', (kind, names) => {
  const [game, fields] = [wholeGame(), names.split(' ')];
  const [[key, row]] = game[kind];
  const [{ values }] = draftsOf(game, { kind: 'REWRITE', subject: { kind, key }, fields }, { seed: 2 });
  expect(Object.keys(values)).toEqual(fields);
  for (const field of fields) expect(values[field]).not.toEqual(row[field]);
});
