import type { Context } from '../../../kernel/context.js';
import type { ModelReply } from '../../../kernel/ports.js';
import { newId } from '../../../kernel/rows.js';
import type { GenerationFailure } from '../generation-error.js';
import { storable } from './read-reply.js';

export interface CallRecord {
  generationId: string;
  label: string;
  prompt: string;
  reply?: ModelReply;
  failure?: GenerationFailure;
  durationMs: number;
}

/** Adds its tokens to its generation. It writes nothing when that went with its event in the meantime. */
export async function logCall(ctx: Context, call: CallRecord): Promise<void> {
  const { generationId, label, prompt, reply, failure, durationMs } = call;
  await ctx.db.query(
    `WITH generation AS (
       UPDATE generations
       SET input_tokens = coalesce(input_tokens + $2, input_tokens, $2),
           output_tokens = coalesce(output_tokens + $3, output_tokens, $3)
       WHERE id = $1 RETURNING id, event_id)
     INSERT INTO model_calls (generation_id, event_id, input_tokens, output_tokens,
       id, label, prompt, reply, failure, duration_ms, created_at)
     SELECT id, event_id, $2, $3, $4, $5, $6, $7, $8, $9, $10 FROM generation`,
    [
      generationId,
      reply?.inputTokens,
      reply?.outputTokens,
      newId(),
      label,
      storable(prompt),
      reply && storable(reply.text),
      failure,
      Math.round(durationMs),
      ctx.now,
    ],
  );
}
