import { afterSteps, readerOf, wholeGame } from '../../../../../test/harness/built-in.js';
import { openDesk } from '../engine/desk.js';
import { isFrom, signatureOf } from '../engine/grammar.js';
import { castRoles } from '../steps/plots.js';
import { PASTS } from './pasts.js';
import { SIDE_PLOTS } from './side-plots.js';
import { TIES } from './ties.js';

const textsOf = ({ truth, props = '', steps, outcomes, parts }, size) => [
  truth,
  props,
  ...steps,
  ...outcomes,
  ...parts.slice(0, size),
];

test.each([2, 3, 4, 5])('every side plot can be told with %i roles', (size) => {
  const game = wholeGame();
  const desk = openDesk(game, { complexity: 'MEDIUM', style: 'EPIC', context: null }, 1, 'INTRIGUES', String);
  const slots = {
    item: 'un anneau',
    theItem: 'l’anneau',
    sum: 'dix écus',
    extra: 'le prévôt',
    ...castRoles(desk, [...game.CHARACTER.keys()].slice(0, size)),
  };
  const told = SIDE_PLOTS.flatMap((plot) => textsOf(plot, size)).map((text) => desk.say(text, slots));
  expect(told.map((text) => readerOf(game)(text)).filter((text) => /[<>{}[\]]/.test(text))).toEqual([]);
});

test('no text puts a name where it might need an elision', () => {
  const texts = [
    ...SIDE_PLOTS.flatMap((plot) => textsOf(plot, 5)),
    ...TIES.flatMap(({ truth, a, b }) => [truth, a, b]),
  ];
  expect(texts.filter((text) => /(?<!\p{L})(?:de|(?:lors|puis)?que) <[A-E]>/iu.test(text))).toEqual([]);
});

test('each card is recognised as itself only', () => {
  const cards = [...SIDE_PLOTS.map(({ truth }) => truth), ...TIES.map(({ a }) => a), ...PASTS.flat()];
  expect(new Set(cards.map(signatureOf)).size).toBe(cards.length);
});

test('a hundred characters, by threes, share no side plot', () => {
  const game = { ...wholeGame({ facts: { playerCount: 100 } }), INTRIGUE: new Map(), PART: new Map() };
  const step = { kind: 'INTRIGUES', ids: [...game.CHARACTER.keys()], count: 34 };
  const intrigues = [...afterSteps(game, [step]).INTRIGUE.values()];
  expect(intrigues).toHaveLength(34);
  const uses = SIDE_PLOTS.map(
    ({ truth }) => intrigues.filter((one) => isFrom(one.description, truth)).length,
  );
  expect(Math.max(...uses)).toBe(1);
});
