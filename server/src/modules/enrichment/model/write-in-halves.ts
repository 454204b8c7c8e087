import { GenerationError } from '../../ai/index.js';
import { checkDrafts } from '../game/check-drafts.js';
import { withDrafts } from '../game/game.js';
import type { WrittenStep } from '../plan/step.js';
import { writeWithModel } from './write-with-model.js';

function halve<Item>(items: Item[]): Item[][] {
  const middle = Math.ceil(items.length / 2);
  return items.length < 2 ? [] : [items.slice(0, middle), items.slice(middle)];
}

/** None when the step cannot be cut. */
function halvesOf(step: WrittenStep): WrittenStep[] {
  if (step.kind === 'UNIVERSE') return halve(step.blocks).map((blocks) => ({ ...step, blocks }));
  if (step.kind === 'MESSAGES')
    return halve(step.types).map((types, index) => ({
      ...step,
      types,
      hasReminder: step.hasReminder && index === 0,
    }));
  if (!('ids' in step) || step.kind === 'MAIN_INTRIGUE') return [];
  return halve(step.ids).map((ids) => {
    if (step.kind === 'CAST') {
      const mains = step.ids.slice(0, step.mainCount);
      return { ...step, ids, mainCount: ids.filter((id) => mains.includes(id)).length };
    }
    return 'count' in step ? { ...step, ids, count: Math.ceil(step.count / 2) } : { ...step, ids };
  });
}

/** A wordy model overflows a batch each time it is asked, so the batch is cut in two. */
export const writeInHalves: typeof writeWithModel = async (ctx, generation, assignment, signal) => {
  try {
    return await writeWithModel(ctx, generation, assignment, signal);
  } catch (error) {
    const [first, second] = halvesOf(assignment.step);
    if (!first || !second || !(error instanceof GenerationError) || error.failure !== 'TRUNCATED')
      throw error;
    const drafts = await writeInHalves(ctx, generation, { ...assignment, step: first }, signal);
    const game = withDrafts(assignment.game, drafts);
    const generatedIds = new Set([...assignment.generatedIds, ...(first.kind === 'CAST' ? first.ids : [])]);
    const more = await writeInHalves(
      ctx,
      generation,
      { ...assignment, step: second, game, generatedIds },
      signal,
    );
    return checkDrafts(assignment.step, assignment.game, [...drafts, ...more]).drafts;
  }
};
