import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Context } from '../../../kernel/context.js';
import type { GameEvent } from '../../events/index.js';
import { paragraphsOf } from '../plain-text.js';

const STATUSES: Record<GameEvent['status'], ICalEventStatus> = {
  PLANNED: ICalEventStatus.TENTATIVE,
  CONFIRMED: ICalEventStatus.CONFIRMED,
  COMPLETED: ICalEventStatus.CONFIRMED,
  CANCELLED: ICalEventStatus.CANCELLED,
};

/** The format forbids control characters, and some readers end a line on them. */
function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\u2028\u2029]/gu, ' ');
}

function entriesOf(ctx: Context, event: GameEvent): ICalEventData[] {
  if (!event.eventDate) return [];
  const url = `${ctx.config.publicUrl}/events/${event.id}`;
  return [
    {
      // A calendar replaces its entry when it gets the same id with a higher sequence.
      id: event.id,
      sequence: event.version - 1,
      stamp: ctx.now,
      start: event.eventDate,
      end: event.endsAt,
      status: STATUSES[event.status],
      // Some calendars do not show the status.
      summary: printable(event.status === 'CANCELLED' ? `Annulé\u00a0: ${event.title}` : event.title),
      location: event.location && printable(event.location),
      description: printable(
        [...paragraphsOf(event.description, { showsAddresses: true }), url].join('\n\n'),
      ),
      url,
    },
  ];
}

/** Times are in UTC, which needs no zone definition. An event with no date is left out. */
export function writeCalendar(ctx: Context, events: GameEvent[], name?: string): string {
  const prodId = { company: 'Coulisses', product: 'Coulisses', language: 'FR' };
  return `${ical({ prodId, name, events: events.flatMap((event) => entriesOf(ctx, event)) }).toString()}\r\n`;
}
