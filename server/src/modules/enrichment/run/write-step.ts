import type { Context } from '../../../kernel/context.js';
import { newId } from '../../../kernel/rows.js';
import { type Generation, GenerationError } from '../../ai/index.js';
import { writeBuiltIn } from '../built-in/write-built-in.js';
import { checkDrafts } from '../game/check-drafts.js';
import { type Game, rowOf } from '../game/game.js';
import { mend } from '../game/mend.js';
import type { Draft } from '../game/rows.js';
import type { Assignment } from '../model/compose-call.js';
import { writeInHalves } from '../model/write-in-halves.js';
import { freePairCount } from '../plan/needs.js';
import type { Step } from '../plan/step.js';

/** The step less what was deleted, rejected or written since it was planned. Null when nothing is left to do. */
function narrowed(step: Step, game: Game): Step | null {
  if (step.kind === 'REWRITE') return rowOf(game, step.subject) ? step : null;
  if (step.kind === 'TIMELINE') return game.PHASE.size === 0 ? step : null;
  if (!('ids' in step) || step.kind === 'CAST' || step.kind === 'FACTIONS') return step;
  const ids = step.ids.filter((id) => game.CHARACTER.has(id) || game.FACTION.has(id));
  if (ids.length === 0) return null;
  if (step.kind !== 'RELATIONSHIPS') return { ...step, ids };
  const count = Math.min(step.count, freePairCount(game, ids));
  return count > 0 ? { ...step, ids, count } : null;
}

interface Writer {
  generation: Pick<Generation, 'id' | 'eventId'>;
  isBuiltIn: boolean;
  seed: number;
  signal?: AbortSignal;
}

/** Call it outside a transaction. */
export async function writeStep(
  ctx: Context,
  { generation, isBuiltIn, seed, signal }: Writer,
  assignment: Omit<Assignment, 'step'> & { step: Step },
): Promise<Draft[]> {
  const { game, options } = assignment;
  const step = narrowed(assignment.step, game);
  if (!step) return [];
  if (step.kind !== 'MEND' && !isBuiltIn)
    return writeInHalves(ctx, generation, { ...assignment, step }, signal);
  const written =
    step.kind === 'MEND'
      ? mend(game, generation.eventId ?? '', step.keys)
      : writeBuiltIn(step, game, options, seed, newId);
  const { drafts, faults } = checkDrafts(step, game, written);
  if (faults.length === 0) return drafts;
  throw new GenerationError('INCOHERENT', {
    message: `Le générateur intégré n’a pas abouti. ${faults.join(' ')}`,
  });
}
