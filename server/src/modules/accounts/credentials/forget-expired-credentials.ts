import type { Context } from '../../../kernel/context.js';

export async function forgetExpiredCredentials(ctx: Context): Promise<void> {
  await ctx.db.query('DELETE FROM sessions WHERE expires_at <= $1', [ctx.now]);
  await ctx.db.query('DELETE FROM api_tokens WHERE expires_at <= $1', [ctx.now]);
  await ctx.db.query('DELETE FROM one_time_links WHERE expires_at <= $1', [ctx.now]);
  await ctx.db.query('DELETE FROM rate_limits WHERE resets_at <= $1', [ctx.now]);
}
