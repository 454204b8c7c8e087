import type { Scope } from '../../kernel/access.js';
import type { Module } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { EventEditingResolver } from './editing/editing.resolver.js';
import { GameEvent } from './event.entity.js';
import { EventResolver } from './event.resolver.js';
import { requireNoUpcomingEvent } from './require-no-upcoming-event.js';
import { purgeDeletedEvents } from './trash/purge-events.js';
import { TrashResolver } from './trash/trash.resolver.js';

export { eventCopied, eventCreated, eventDeleting, type EventUpdate, eventUpdated } from './domain-events.js';
export { COVER, type Cover, encodeCover, setCover, storeCover } from './editing/cover.js';
export { createEvent } from './editing/create-event.js';
export { creationRefusal } from './editing/creation-rights.js';
export { eventFields } from './editing/event-fields.js';
export { movedOpening, movedTime } from './editing/move-times.js';
export {
  type EditableField,
  type JournalledChanges,
  cancelEvent,
  updateEvent,
} from './editing/update-event.js';
export { EventAbilities, eventAbilitiesOf } from './event-abilities.js';
export {
  DISPLAY_STATUS_SQL,
  type DisplayStatus,
  DisplayStatusEnum,
  displayStatusOf,
  freeCancellationUntil,
  freeSeats,
  hasStarted,
  IS_OVER_SQL,
  isOver,
  START_SQL,
} from './event-state.js';
export { GameEvent, type Level, LevelEnum, type Visibility, VisibilityEnum } from './event.entity.js';
export type { CreateEventInput } from './event.inputs.js';
export { findVisibleEvent, loadEvent, requireEvent, requireVisibleEvent } from './event.loaders.js';
export { eventsVisibleTo, eventsVisibleToAnyAccount } from './event.policy.js';
export { listedEvents, listEvents } from './list-events.js';
export { lockEvent, lockEventAndRead, lockEventEvenDeleted, rereadEvent } from './lock-event.js';
export { requireTeamRights } from './require-team-rights.js';
export { asDeleted, deleteEvent, restorable, restoreEvent } from './trash/delete-event.js';

function scopeOfEvent({ id }: { id: string }): Scope {
  return { eventIds: [id] };
}

export const eventsModule: Module = {
  entities: [GameEvent],
  resolvers: [EventResolver, EventEditingResolver, TrashResolver],
  scopes: {
    Event: scopeOfEvent,
    'Mutation.updateEvent': scopeOfEvent,
    'Mutation.duplicateEvent': scopeOfEvent,
    'Mutation.cancelEvent': scopeOfEvent,
    'Mutation.removeEventCover': scopeOfEvent,
    'Mutation.deleteEvent': scopeOfEvent,
  },
  reactions: [accountClosing.handledBy(requireNoUpcomingEvent)],
  sweeps: [purgeDeletedEvents],
};
