import { CHARACTERS } from '../../src/demo/content/lighthouse/characters/index.js';
import { FACTIONS } from '../../src/demo/content/lighthouse/factions.js';
import { INTRIGUES } from '../../src/demo/content/lighthouse/intrigues/index.js';
import { PLACES, REQUIREMENTS } from '../../src/demo/content/lighthouse/logistics.js';
import { KEY_EVENTS } from '../../src/demo/content/lighthouse/scenario.js';
import { UNIVERSE } from '../../src/demo/content/lighthouse/universe.js';
import { linkMentions } from '../../src/demo/link-mentions.js';
import { writeBuiltIn } from '../../src/modules/enrichment/built-in/write-built-in.js';
import { blankGame, withDrafts } from '../../src/modules/enrichment/game/game.js';
import { linkKey, UNIVERSE_BLOCKS } from '../../src/modules/enrichment/game/rows.js';
import { resolverOf } from '../../src/modules/story/index.js';

const FACTS = {
  theme: null,
  tags: [],
  location: null,
  difficulty: 'BEGINNER',
  minimumAge: null,
  contentWarnings: [],
  playerCount: 8,
  nonPlayerCount: 0,
  durationHours: 6,
  startMinute: 14 * 60,
};
const OPTIONS = {
  complexity: 'MEDIUM',
  focus: 'BALANCED',
  style: 'DRAMATIC',
  context: null,
  secretContext: null,
};

let lastId = 0;
export const newId = () => `00000000-0000-4000-8000-${String(++lastId).padStart(12, '0')}`;
export const newIds = (length) => Array.from({ length }, newId);

export const emptyGame = (facts = {}) => blankGame('La Trêve', { ...FACTS, ...facts });

export const draftsOf = (game, step, { options = {}, seed = 1 } = {}) =>
  writeBuiltIn(step, game, { ...OPTIONS, ...options }, seed, newId);

export const afterSteps = (game, steps, choices = {}) =>
  steps.reduce((before, step) => withDrafts(before, draftsOf(before, step, choices)), game);

/** An empty event, after every step of the built-in generator. */
export function wholeGame({ facts = {}, ...choices } = {}) {
  const game = emptyGame(facts);
  const size = game.facts.playerCount;
  const [ids, factionIds] = [newIds(size), newIds(Math.min(5, 2 + Math.floor(size / 8)))];
  const steps = [
    { kind: 'UNIVERSE', blocks: UNIVERSE_BLOCKS },
    { kind: 'EVENT_DESCRIPTION' },
    { kind: 'FACTIONS', ids: factionIds },
    { kind: 'FACTION_GOALS', ids: factionIds },
    { kind: 'CAST', ids, mainCount: Math.ceil(size / 3) },
    { kind: 'BACKSTORIES', ids },
    { kind: 'RELATIONSHIPS', ids, count: Math.ceil(size * 1.5) },
    { kind: 'MAIN_INTRIGUE', ids: ids.slice(0, 12) },
    { kind: 'INTRIGUES', ids, count: Math.ceil(size / 4) },
    { kind: 'KEY_EVENTS', count: 5 },
    { kind: 'PLACES', count: 5 },
    { kind: 'TIMELINE' },
    {
      kind: 'MESSAGES',
      types: ['INVITATION', 'WELCOME', 'PRACTICAL', 'REMINDER', 'THANKS'],
      hasReminder: true,
    },
  ];
  return afterSteps(game, steps, choices);
}

/** Resolves a text, with everyone played in `gender` if one is given. */
export function readerOf(game, gender) {
  const characters = [...game.CHARACTER].map(([id, row]) => ({
    id,
    name: row.name,
    gender: gender ?? row.gender,
  }));
  return resolverOf({ characters, assignments: [], deletedCharacters: [] });
}

/** The demo's hand-written game, less its timeline and messages. */
export function handWrittenGame() {
  const cast = new Map(Object.entries(CHARACTERS).map(([key, { name }]) => [key, { id: newId(), name }]));
  const link = (content) => linkMentions(content, cast);
  const row = (kind, values, key = newId()) => ({ kind, key, values });
  const entries = { KEY_EVENT: KEY_EVENTS, PLACE: Object.values(PLACES), REQUIREMENT: REQUIREMENTS };
  return withDrafts(emptyGame({ theme: 'Années folles', playerCount: cast.size }), [
    ...Object.entries(link(UNIVERSE)).map(([key, text]) => row('UNIVERSE', { text }, key)),
    ...Object.entries(link(CHARACTERS)).map(([key, values]) => row('CHARACTER', values, cast.get(key).id)),
    ...link(FACTIONS).map((values) => row('FACTION', values)),
    ...link(INTRIGUES).flatMap(({ texts, ...values }) => {
      const intrigueId = newId();
      const parts = Object.entries(texts).map(([key, text]) => {
        const characterId = cast.get(key).id;
        return row('PART', { intrigueId, characterId, text }, linkKey(intrigueId, characterId));
      });
      return [row('INTRIGUE', values, intrigueId), ...parts];
    }),
    ...Object.entries(entries).flatMap(([kind, all]) =>
      link(all).map((one) => row('ENTRY', { ...one, kind })),
    ),
  ]);
}
