import { Field, ObjectType } from 'type-graphql';
import { hasPermission, isAdmin, teamEventIds } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { forbidden, Refusal, unauthorized } from '../../../kernel/errors.js';
import type { Viewer } from '../../../kernel/viewer.js';
import { EventQuota, readQuota } from './quota.js';

@ObjectType()
export class EventCreation {
  @Field(() => Boolean) isOrganizer!: boolean;
  @Field(() => String, { nullable: true }) refusal!: string | null;
  @Field(() => EventQuota, { nullable: true }) quota!: EventQuota | null;
}

/**
 * By a platform role, or by already organising an event. Those who have a role depend on its permission
 * alone, so that switching it off really stops them.
 */
function isOrganizer(viewer: Viewer | null): viewer is Viewer {
  if (!viewer) return false;
  if (hasPermission(viewer, 'events.create')) return true;
  const hasRole = viewer.roles.has('ORGANIZER') || isAdmin(viewer);
  return !hasRole && teamEventIds(viewer, 'ORGANIZER').length > 0;
}

async function quotaOfViewer(ctx: Context): Promise<EventQuota | null> {
  return isOrganizer(ctx.viewer) && !isAdmin(ctx.viewer) ? readQuota(ctx, ctx.viewer.id) : null;
}

function refusalOf(viewer: Viewer | null, quota: EventQuota | null): Refusal | null {
  if (!viewer) return unauthorized();
  if (!isOrganizer(viewer)) {
    return forbidden('Vous devez avoir les privilèges d’organisateur pour créer des événements.');
  }
  return quota?.remaining === 0 ? new Refusal('QUOTA_REACHED', quota.message) : null;
}

/** Why the viewer may not create an event now, or null when they may. */
export async function creationRefusal(ctx: Context): Promise<Refusal | null> {
  return refusalOf(ctx.viewer, await quotaOfViewer(ctx));
}

export async function describeCreation(ctx: Context): Promise<EventCreation> {
  const quota = await quotaOfViewer(ctx);
  return {
    isOrganizer: isOrganizer(ctx.viewer),
    refusal: refusalOf(ctx.viewer, quota)?.message ?? null,
    quota,
  };
}
