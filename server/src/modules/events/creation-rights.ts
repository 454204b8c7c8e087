import { tz } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { startOfMonth } from 'date-fns/startOfMonth';
import { MoreThanOrEqual } from 'typeorm';
import { hasPermission, isAdmin, teamEventIds } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { forbidden, Refusal, unauthorized } from '../../kernel/errors.js';
import { counted } from '../../kernel/french.js';
import type { Viewer } from '../../kernel/viewer.js';
import { readSiteSettings } from '../settings/index.js';
import { DEFAULT_TIME_ZONE } from './event-fields.js';
import { GameEvent } from './event.entity.js';

/**
 * By a platform role, or by already organising an event. Those who have a role depend on its permission
 * alone, so that switching it off really stops them.
 */
export function isOrganizer(viewer: Viewer | null): boolean {
  if (!viewer) return false;
  if (hasPermission(viewer, 'events.create')) return true;
  const hasRole = viewer.roles.has('ORGANIZER') || isAdmin(viewer);
  return !hasRole && teamEventIds(viewer, 'ORGANIZER').length > 0;
}

/** Why the viewer may not create an event now, or null when they may. */
export async function creationRefusal(ctx: Context): Promise<Refusal | null> {
  const { viewer, now } = ctx;
  if (!viewer) return unauthorized();
  if (!isOrganizer(viewer)) {
    return forbidden('Vous devez avoir les privilèges d’organisateur pour créer des événements.');
  }
  if (isAdmin(viewer)) return null;

  const inParis = { in: tz(DEFAULT_TIME_ZONE) };
  const monthStart = startOfMonth(now, inParis);
  const { monthlyEventQuota } = await readSiteSettings(ctx);
  const created = await ctx.db.countBy(GameEvent, {
    creatorId: viewer.id,
    createdAt: MoreThanOrEqual(new Date(monthStart)),
  });
  if (created < monthlyEventQuota) return null;
  const days = differenceInCalendarDays(addMonths(monthStart, 1), now, inParis);
  return new Refusal(
    'QUOTA_REACHED',
    `Limite mensuelle atteinte (${counted(monthlyEventQuota, 'événement')}/mois). Réinitialisation dans ${counted(days, 'jour')}.`,
  );
}
