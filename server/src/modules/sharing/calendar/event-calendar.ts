import type { Context } from '../../../kernel/context.js';
import { readSigned, sign } from '../../../kernel/secrets.js';
import { findVisibleEvent, type GameEvent } from '../../events/index.js';
import { actAs } from '../../roles/index.js';
import { writeCalendar } from './write-calendar.js';

export function eventCalendarPath({ config, viewer }: Context, event: GameEvent): string | null {
  if (!event.eventDate) return null;
  const path = `/events/${event.id}/calendar.ics`;
  return event.visibility === 'PUBLIC' || !viewer
    ? path
    : `${path}?key=${sign(config, `calendar:${event.id}`, viewer.id)}`;
}

export async function readEventCalendar(ctx: Context, eventId: string, key: string): Promise<string | null> {
  const reader = await actAs(ctx, readSigned(ctx.config, `calendar:${eventId}`, key));
  const event = await findVisibleEvent(reader, eventId);
  return event?.eventDate ? writeCalendar(ctx, [event]) : null;
}
