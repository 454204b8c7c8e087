import { Context } from '../../../kernel/context.js';
import { loadViewer } from '../../roles/index.js';

/** A calendar sends no token: its address names a user, whose rights of today apply. */
export async function actAs(ctx: Context, userId: string | undefined): Promise<Context> {
  return new Context(ctx.services, userId ? await loadViewer(ctx, { userId, sessionId: null }) : null);
}
