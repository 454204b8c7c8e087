import { Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import {
  addWritingTime,
  AiTest,
  finishGeneration,
  GenerationError,
  startGeneration,
  timedTest,
} from '../../ai/index.js';
import { blankGame } from '../game/game.js';
import { pick } from '../game/rows.js';
import { newSeed, readWish } from '../plan/propose-input.js';
import { writeStep } from './write-step.js';

const SHORTEST_TITLE = 5;

const FICTIONAL_GAME = blankGame('Jeu fictif', {
  theme: 'Polar dans un port breton, en 1926',
  tags: [],
  location: null,
  difficulty: 'BEGINNER',
  minimumAge: null,
  contentWarnings: [],
  playerCount: 12,
  nonPlayerCount: 0,
  durationHours: 4,
  startMinute: 19 * 60,
});

/** By the same way as a proposal's step, but at once. */
async function generateTitle(ctx: Context): Promise<string> {
  const generation = await ctx.transaction((tx) =>
    startGeneration(tx, { eventId: null, label: 'Test de génération', credits: 1 }),
  );
  const startedAt = performance.now();
  try {
    const { options } = readWish({ task: 'TITLE' }, FICTIONAL_GAME);
    const [draft] = await writeStep(
      ctx,
      { generation, isBuiltIn: generation.provider === 'BUILT_IN', seed: newSeed() },
      {
        step: { kind: 'EVENT_TITLE' },
        game: FICTIONAL_GAME,
        options,
        isAlone: true,
        generatedIds: new Set(),
      },
    );
    const { text } = pick(draft?.values ?? {}, ['text']);
    if (typeof text !== 'string' || text.length < SHORTEST_TITLE)
      throw new GenerationError('INVALID_REPLY', {
        message: `Le titre généré fait moins de ${SHORTEST_TITLE} caractères.`,
      });
    await finishGeneration(ctx, generation.id, { outcome: 'SUCCEEDED' });
    return `Titre généré pour un jeu fictif\u00a0: ${quoted(text)}.`;
  } catch (thrown) {
    const error = thrown instanceof GenerationError ? thrown : new GenerationError('INTERRUPTED');
    await finishGeneration(ctx, generation.id, { outcome: 'FAILED', error });
    throw thrown;
  } finally {
    await addWritingTime(ctx, generation.id, Math.round(performance.now() - startedAt));
  }
}

@Resolver()
export class TestGenerationResolver {
  @Mutation(() => AiTest)
  testAiGeneration(@Ctx() ctx: RequestContext): Promise<AiTest> {
    return timedTest(ctx, 'ai.generation_tested', generateTitle);
  }
}
