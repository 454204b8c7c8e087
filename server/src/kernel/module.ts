import type { Scope } from './access.js';
import type { Reaction } from './context.js';
import type { Job, Sweep } from './jobs.js';
import type { RequestContext } from './request-context.js';

type Class = new () => object;

/** Finds what an object (from the object) or an operation (from its arguments) is about. */
export type ScopeFinder = (subject: never, ctx: RequestContext) => Scope | Promise<Scope>;

/** What a module hands to the application. */
export interface Module {
  entities?: Class[];
  resolvers?: Class[];
  /** By type (`Event`) or by operation (`Mutation.updateEvent`). */
  scopes?: Record<string, ScopeFinder>;
  reactions?: Reaction[];
  jobs?: Pick<Job<never>, 'name' | 'run' | 'pace' | 'allowance'>[];
  sweeps?: Sweep[];
}

/** The scope of an object, or of an operation's arguments, that names its event. */
export function scopeOfEventId({ eventId }: { eventId?: string | null }): Scope {
  return { eventIds: eventId == null ? [] : [eventId] };
}

/** The scope of an object that belongs to one person, and to no team. */
export function scopeOfUserId({ userId }: { userId: string }): Scope {
  return { userId };
}

/** The same, for an object whose own id is that person's. */
export function scopeOfOwnId({ id }: { id: string }): Scope {
  return { userId: id };
}
