import { Context } from '../../kernel/context.js';
import { loadViewer } from './load-viewer.js';

/** For work that comes with no token, such as a calendar's address or a schedule. The user's rights of today apply. */
export async function actAs(ctx: Context, userId: string | undefined): Promise<Context> {
  return new Context(ctx.services, userId ? await loadViewer(ctx, { userId, sessionId: null }) : null);
}
