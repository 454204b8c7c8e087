import {
  afterSteps,
  draftsOf,
  emptyGame,
  handWrittenGame,
  newIds,
  readerOf,
  wholeGame,
} from '../../../../test/harness/built-in.js';
import { contract, fill } from './engine/grammar.js';
import { textOf } from './engine/read-game.js';
import { GENRES } from './genres/genres.js';
import { scheduleOf } from './steps/schedule.js';

const THEMES = [
  'Médiéval',
  'Années 1920',
  'Science-fiction',
  'Post-apo',
  'Western',
  'Pirates',
  'Horreur',
  'Entreprise',
];
const STYLES = ['DRAMATIC', 'MYSTERIOUS', 'EPIC', 'INTIMATE'];
const FAULT =
  /(?:[<>{}]|\[\[|undefined| {2}| [,.:;?!]|(?<![\p{L}-])(?:de|à) les? (?!(?:\p{L}+(?:er|ir|re)|lui|leur|y)\b)|(?<![\p{L}-])(?:de|que) (?!onze|oui)[aeiouéAEIOUÉ]).{0,30}/gu;

const USUAL = wholeGame();

const rawOf = (game) => textOf(...Object.values(game).filter((rows) => rows instanceof Map));
const allOf = (game, gender) => readerOf(game, gender)(rawOf(game));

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

test('a long name is given once, then shortened', () => {
  expect(fill('<x> est là. Parlez de <x>.', { x: 'le testament Dupont' }, { x: 'le testament' })).toBe(
    'Le testament Dupont est là. Parlez du testament.',
  );
});

test('a seed gives the same texts whatever the ids, and each option changes them', () => {
  const usual = allOf(USUAL);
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

test.each([
  ['École de magie', 'Hautegrimoire'],
  ['Contemporain', 'De nos jours'],
  ['Concours de pâtisserie', 'De nos jours'],
])('%s gets the nearest setting', (theme, words) => {
  for (const seed of [1, 2, 3]) {
    const [{ values }] = draftsOf(emptyGame({ theme }), { kind: 'UNIVERSE', blocks: ['context'] }, { seed });
    expect(values.text).toContain(words);
  }
});

test.each(THEMES)('%s has no romance or killing for the young', (theme) => {
  const index = THEMES.indexOf(theme);
  const audience = index % 2 === 0 ? { minimumAge: 12 } : { tags: ['enfants'] };
  const game = wholeGame({
    facts: { theme, playerCount: 24, ...audience },
    options: { style: STYLES[index % 4] },
  });
  expect([...game.RELATIONSHIP.values()].map(({ type }) => type)).not.toContain('ROMANTIC');
  expect(
    rawOf(game).match(
      /(?<!\p{L})(?:tu(?:é|er)|meurtr|assassin|cadavre|sang\b|pendu\b|amour\b|amant).{0,30}/giu,
    ),
  ).toBeNull();
});

test('a hand-written story is built on, and gets no crisis of the generator’s', () => {
  const before = handWrittenGame();
  const [ids, factionIds] = [newIds(4), newIds(1)];
  const game = afterSteps(before, [
    { kind: 'EVENT_DESCRIPTION' },
    { kind: 'UNIVERSE', blocks: ['context', 'worldbuilding'] },
    { kind: 'KEY_EVENTS', count: 4 },
    { kind: 'FACTIONS', ids: factionIds },
    { kind: 'FACTION_GOALS', ids: factionIds },
    { kind: 'CAST', ids, mainCount: 0 },
    { kind: 'BACKSTORIES', ids },
    { kind: 'MAIN_INTRIGUE', ids: [...before.CHARACTER.keys()] },
    { kind: 'INTRIGUES', ids, count: 1 },
    { kind: 'PLACES', count: 3 },
    { kind: 'TIMELINE' },
  ]);
  const added = (kind) => textOf(new Map([...game[kind]].filter(([key]) => !before[kind].has(key))));
  expect(game.EVENT.get('description').text).toContain('Kerlouarn');
  for (const [key, { text }] of before.UNIVERSE) expect(game.UNIVERSE.get(key).text).toContain(text);
  for (const words of ['La chute du gardien', 'le manoir']) {
    expect(added('INTRIGUE')).toContain(words);
    expect(added('ENTRY')).toContain(words);
  }
  expect(added('ENTRY')).toContain('dans la salle commune');
  expect(['FACTION', 'CHARACTER', 'INTRIGUE', 'PART', 'ENTRY'].map(added).join()).not.toMatch(
    /le doyen|le dossier a|assemblée|la disparition d/,
  );
});

test.each([
  ['INTRIGUE', 'description'],
  ['PART', 'text'],
  ['ENTRY', 'description'],
  ['PHASE', 'description'],
])('each new draw of %s starts differently, and does not pile up', (kind, field) => {
  const [[key]] = USUAL[kind];
  const step = { kind: 'REWRITE', subject: { kind, key }, fields: [field] };
  const [first, second, third] = [[], [step], [step, step]].map((steps) =>
    afterSteps(USUAL, steps)[kind].get(key)[field].split('\n\n'),
  );
  expect(new Set([first[0], second[0], third[0]]).size).toBe(3);
  expect(third).toHaveLength(second.length);
  expect(third).toEqual(expect.arrayContaining(first));
});

test('a later step with another seed keeps to the setting', () => {
  const ids = newIds(3);
  const steps = [
    { kind: 'CAST', ids, mainCount: 0 },
    { kind: 'BACKSTORIES', ids },
  ];
  const game = afterSteps(USUAL, steps, { seed: 9, options: { context: 'western' } });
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
  const [game, fields] = [USUAL, names.split(' ')];
  const [[key, row]] = game[kind];
  const [{ values }] = draftsOf(game, { kind: 'REWRITE', subject: { kind, key }, fields }, { seed: 2 });
  expect(Object.keys(values)).toEqual(fields);
  for (const field of fields) expect(values[field]).not.toEqual(row[field]);
});
