import { Context, type Services, Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { Turnstile } from '../../kernel/turnstile.js';
import { register, registerAll, type RegistrationRequest } from './register.js';
import type { Registration } from './registration.entity.js';

/** Connections that one event's opening leaves to the rest of the site. */
const SPARED_CONNECTIONS = 7;
const GROUP_SIZE = 50;

interface Caller {
  ctx: Context;
  request: RegistrationRequest;
}

function alone(eventId: string, { ctx, request }: Caller): Promise<Registration> {
  return ctx.transaction((tx) => register(tx, eventId, request));
}

/** If anyone is refused, nothing is kept and each goes alone, in order, to get their own answer. */
function asGroup(services: Services, eventId: string, callers: Caller[]): Promise<Registration>[] {
  const attempt = new Context(services).transaction((tx) =>
    registerAll(
      tx,
      eventId,
      callers.map(({ ctx, request }) => ({ tx: new Transaction(services, ctx.viewer, tx.db), request })),
    ),
  );
  let turn: Promise<unknown> = Promise.resolve();
  return callers.map((caller, rank) =>
    attempt.then(
      (registrations) => registrations[rank] as Registration,
      (error: unknown) => {
        // They would each wait as long again.
        if (error instanceof Refusal && error.extensions.code === 'TRY_AGAIN') throw error;
        const result = turn.then(() => alone(eventId, caller));
        turn = result.catch(() => undefined);
        return result;
      },
    ),
  );
}

const turnstiles = new WeakMap<Services, Turnstile<Caller, Registration>>();

/** Registrations for one event take its lock in turn, so those who would only wait for it share a turn. */
export function registerInRush(
  ctx: Context,
  eventId: string,
  request: RegistrationRequest,
): Promise<Registration> {
  const { services } = ctx;
  const turnstile =
    turnstiles.get(services) ??
    new Turnstile<Caller, Registration>(
      { lanes: Math.max(services.config.databasePoolSize - SPARED_CONNECTIONS, 1), groupSize: GROUP_SIZE },
      (id, callers) =>
        callers.length > 1 ? asGroup(services, id, callers) : callers.map((one) => alone(id, one)),
    );
  turnstiles.set(services, turnstile);
  return turnstile.pass(eventId, { ctx, request });
}
