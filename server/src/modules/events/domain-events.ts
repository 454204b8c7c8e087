import { DomainEvent } from '../../kernel/domain-event.js';
import type { GameEvent } from './event.entity.js';

export interface EventUpdate {
  before: GameEvent;
  after: GameEvent;
  /** Whether the editor asked to tell the registrants of a new date or place. */
  notifyRegistrants: boolean;
}

export const eventCreated = new DomainEvent<GameEvent>();
/** Emitted after `eventCreated`, under the original's lock. Each module copies what is its own. */
export const eventCopied = new DomainEvent<{ original: GameEvent; copy: GameEvent }>();
/** Emitted under the event's lock. */
export const eventUpdated = new DomainEvent<EventUpdate>();
/** Emitted under the event's lock, before anything changes. A handler may refuse. */
export const eventDeleting = new DomainEvent<GameEvent>();
