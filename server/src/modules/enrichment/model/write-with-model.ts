import type { Context } from '../../../kernel/context.js';
import { askModel, type Generation, GenerationError } from '../../ai/index.js';
import { checkDrafts, findFlaws } from '../game/check-drafts.js';
import type { Draft } from '../game/rows.js';
import { readCapacity } from '../plan/capacity.js';
import { type Assignment, composeCall, REPAIR_ROOM } from './compose-call.js';
import { clip } from './describe-story.js';

interface Attempt {
  /** Null when the reply cannot be used. */
  drafts: Draft[] | null;
  /** What the repair attempt is told. */
  remarks: string[];
  error?: GenerationError;
}

function repairNote(remarks: string[]): string {
  const list = clip(remarks.map((remark) => `- ${clip(remark, 250)}`).join('\n'), REPAIR_ROOM - 100);
  return `\n\nTa première réponse avait ces défauts. Recommence en entier, sans eux\u00a0:\n${list}`;
}

/** One call, and one more when the reply is faulty. Flaws that remain then are left to the review. */
export async function writeWithModel(
  ctx: Context,
  generation: Pick<Generation, 'id' | 'eventId'>,
  assignment: Assignment,
  signal?: AbortSignal,
): Promise<Draft[]> {
  const { step, game } = assignment;
  const capacity = await readCapacity(ctx);
  const { label, system, prompt, schema, maxTokens, isPublic, read } = composeCall(assignment, capacity);

  async function attempt(note: string, budget: number): Promise<Attempt> {
    try {
      const call = { generation, label, system, prompt: prompt + note, schema, maxTokens: budget, signal };
      const reply = read(await askModel(ctx, call));
      const { drafts, faults } = reply.faults.length > 0 ? reply : checkDrafts(step, game, reply.drafts);
      if (faults.length > 0)
        return { drafts: null, remarks: faults, error: new GenerationError('INCOHERENT') };
      const remarks = findFlaws(step, game, drafts, isPublic);
      // Only a lone step can fail for being empty: one idle batch must not stop a whole game.
      if (drafts.length > 0 || !assignment.isAlone) return { drafts, remarks };
      return { drafts: null, remarks: [...remarks, 'Elle n’apportait rien de nouveau.'] };
    } catch (error) {
      if (!(error instanceof GenerationError)) throw error;
      if (error.failure === 'TRUNCATED') return { drafts: null, remarks: ['Elle était trop longue.'], error };
      const remarks =
        error.failure === 'INVALID_REPLY' ? [error.detail ?? 'Ce n’était pas le JSON demandé.'] : [];
      return { drafts: null, remarks, error };
    }
  }

  const first = await attempt('', maxTokens);
  const budget = first.error?.failure === 'TRUNCATED' ? capacity.maxTokens : maxTokens;
  const last = first.remarks.length > 0 ? await attempt(repairNote(first.remarks), budget) : first;
  const drafts = last.drafts ?? first.drafts;
  if (!drafts) throw last.error ?? new GenerationError('INCOHERENT');
  return drafts;
}
