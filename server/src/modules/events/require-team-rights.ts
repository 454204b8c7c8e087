import { hasTeamRights, type TeamRule } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { forbidden } from '../../kernel/errors.js';
import type { Area } from '../../kernel/viewer.js';
import type { GameEvent } from './event.entity.js';
import { requireVisibleEvent } from './event.loaders.js';

/** For uploads and downloads: they do not go through the schema, so no `@auth` rule has checked them. */
export async function requireTeamRights(
  ctx: Context,
  eventId: string,
  rule: TeamRule,
  area?: Area,
  permission?: string,
): Promise<GameEvent> {
  const viewer = ctx.requireViewer();
  const event = await requireVisibleEvent(ctx, eventId);
  if (!hasTeamRights(viewer, eventId, rule, area, permission)) throw forbidden();
  return event;
}
