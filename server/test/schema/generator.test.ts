import { fold } from '../../src/kernel/french.js';
import { assistantOf } from '../harness/assistant.js';
import { buildEvent, buildTier } from '../harness/builders.js';
import { useApp } from '../harness/test-app.js';

const app = useApp();

const THEMES = [
  'Médiéval fantastique',
  'Années 20',
  'Science-fiction',
  'Post-apo',
  'Western',
  'Pirates',
  'Horreur gothique',
  null,
];
const LARGE = [100, 64, 37];

/** Mostly small casts, where the rules have least room. */
const CASES = Array.from({ length: 50 }, (_, seed) => ({
  seed,
  size: LARGE[seed] ?? 2 + (seed % 13),
  theme: THEMES[seed % THEMES.length],
  complexity: ['COMPLEX', 'MEDIUM', 'SIMPLE'][seed % 3],
  focus: ['CHARACTERS', 'SCENARIO', 'BALANCED'][Math.floor(seed / 3) % 3],
  style: ['DRAMATIC', 'MYSTERIOUS', 'EPIC', 'INTIMATE'][Math.floor(seed / 2) % 4],
}));

test.each(CASES)('seed $seed gives a sound game for $size players', async ({ size, theme, ...options }) => {
  const durationHours = [1, 4, 9, 30, 48][options.seed % 5];
  const game = await buildEvent(app, { theme, maxParticipants: size, durationHours });
  const { start, accept, story, faults } = assistantOf(app, game);
  const id = await start('ENRICH', options);
  await app.runJobs();
  expect((await accept(id)).skippedCount).toBe(0);

  // The checker finds dangling mentions, empty texts, leaked secrets and characters with nothing to play.
  expect(await faults()).toEqual([]);
  const { characters, intrigues, phases } = await story();
  expect(new Set(characters.map(({ name }) => fold(name))).size).toBe(size);
  expect(characters.filter(({ secrets }) => secrets.length === 0)).toEqual([]);
  expect(intrigues.filter(({ description, resolution }) => !description || !resolution)).toEqual([]);
  expect(phases.reduce((sum, { durationMinutes }) => sum + durationMinutes, 0)).toBe(durationHours * 60);
});

test('the seats of a PNJ tier get PNJ, after the PJ', async () => {
  const game = await buildEvent(app, { maxParticipants: 8 });
  await buildTier(game, { name: 'PJ' });
  await buildTier(game, { name: 'PNJ', quota: 3 });
  const { start, accept, faults } = assistantOf(app, game);
  const generate = async (task, options) => {
    const id = await start(task, { seed: 1, ...options });
    await app.runJobs();
    await accept(id);
    const { characters, ultimateAIContent } = await game.owner.event(
      game.eventId,
      'characters { kind } ultimateAIContent { nonPlayerCount missingCharacterCount }',
    );
    const countOf = (kind) => characters.filter((character) => character.kind === kind).length;
    return { cast: [countOf('PLAYER'), countOf('NON_PLAYER')], ...ultimateAIContent };
  };
  expect(await generate('CAST', { characterCount: 4 })).toEqual({
    cast: [4, 0],
    nonPlayerCount: 3,
    missingCharacterCount: 4,
  });
  expect(await generate('ENRICH', {})).toEqual({ cast: [5, 3], nonPlayerCount: 3, missingCharacterCount: 0 });
  expect(await faults()).toEqual([]);
});
