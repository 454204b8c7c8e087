import { Field, ObjectType } from 'type-graphql';
import { hasPermission, isAdmin, teamEventIds } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { forbidden, Refusal, unauthorized } from '../../../kernel/errors.js';
import type { Viewer } from '../../../kernel/viewer.js';
import { roleHolds } from '../../roles/index.js';
import { readSiteSettings } from '../../settings/index.js';
import { EventQuota, readQuota } from './quota.js';

@ObjectType()
export class EventCreation {
  @Field(() => Boolean) isOrganizer!: boolean;
  @Field(() => String, { nullable: true }) refusal!: string | null;
  @Field(() => EventQuota, { nullable: true }) quota!: EventQuota | null;
}

/**
 * By the site's setting, by a platform role, or by already organising an event. The last depends on the
 * organiser role's permission too, so that switching it off really stops them.
 */
async function isOrganizer(ctx: Context, viewer: Viewer): Promise<boolean> {
  if (hasPermission(viewer, 'events.create')) return true;
  if ((await readSiteSettings(ctx, ['isCreationOpen'])).isCreationOpen) return true;
  const organises = !isAdmin(viewer) && teamEventIds(viewer, 'ORGANIZER').length > 0;
  return organises && roleHolds(ctx, 'ORGANIZER', 'events.create');
}

/** An admin whose role lacks the permission may still create, as an organiser or when creation is open. */
async function hasNoQuota(ctx: Context, { roles }: Viewer): Promise<boolean> {
  return roles.has('SUPERADMIN') || (roles.has('ADMIN') && roleHolds(ctx, 'ADMIN', 'events.create'));
}

async function readRights(
  ctx: Context,
): Promise<Omit<EventCreation, 'refusal'> & { refusal: Refusal | null }> {
  const { viewer } = ctx;
  if (!viewer) return { isOrganizer: false, quota: null, refusal: unauthorized() };
  if (!(await isOrganizer(ctx, viewer))) {
    const refusal = forbidden('Vous devez avoir les privilèges d’organisateur pour créer des événements.');
    return { isOrganizer: false, quota: null, refusal };
  }
  const quota = (await hasNoQuota(ctx, viewer)) ? null : await readQuota(ctx, viewer.id);
  const refusal = quota?.remaining === 0 ? new Refusal('QUOTA_REACHED', quota.message) : null;
  return { isOrganizer: true, quota, refusal };
}

/** Why the viewer may not create an event now, or null when they may. */
export async function creationRefusal(ctx: Context): Promise<Refusal | null> {
  return (await readRights(ctx)).refusal;
}

export async function describeCreation(ctx: Context): Promise<EventCreation> {
  const rights = await readRights(ctx);
  return { ...rights, refusal: rights.refusal?.message ?? null };
}
