import { DomainEvent } from '../../kernel/domain-event.js';
import type { GameEvent } from './event.entity.js';

export const eventCreated = new DomainEvent<GameEvent>();
/** Emitted under the event's lock. */
export const eventUpdated = new DomainEvent<{ before: GameEvent; after: GameEvent }>();
