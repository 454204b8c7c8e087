import type { Scope } from '../../kernel/access.js';
import type { Module } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { GameEvent } from './event.entity.js';
import { EventResolver } from './event.resolver.js';
import { requireNoUpcomingEvent } from './require-no-upcoming-event.js';
import { TeamMember } from './team-member.entity.js';

export { createEvent } from './create-event.js';
export { eventCreated, eventUpdated } from './domain-events.js';
export { freeSeats, hasStarted, IS_OVER_SQL, isOver } from './event-state.js';
export { GameEvent, type Level, LevelEnum } from './event.entity.js';
export type { CreateEventInput } from './event.inputs.js';
export { loadEvent } from './event.loaders.js';
export { eventsVisibleTo } from './event.policy.js';
export { listedEvents } from './list-events.js';
export { lockEvent, rereadEvent } from './lock-event.js';
export { TeamMember } from './team-member.entity.js';
export { updateEvent } from './update-event.js';

function scopeOfEvent({ id }: { id: string }): Scope {
  return { eventIds: [id] };
}

export const eventsModule: Module = {
  entities: [GameEvent, TeamMember],
  resolvers: [EventResolver],
  scopes: { Event: scopeOfEvent, 'Mutation.updateEvent': scopeOfEvent },
  reactions: [accountClosing.handledBy(requireNoUpcomingEvent)],
};
