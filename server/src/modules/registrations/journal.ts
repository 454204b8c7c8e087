import type { Context } from '../../kernel/context.js';
import { recordAudit } from '../audit/index.js';
import type { Registration } from './registration.entity.js';

/** Names the registration too, so that its history follows it when it is claimed. */
export function journalRegistrations(
  ctx: Context,
  action: string,
  registrations: Pick<Registration, 'id' | 'eventId' | 'userId'>[],
  details: object = {},
): Promise<void> {
  const subjects = registrations.map(({ id, eventId, userId }) => ({
    eventId,
    userId,
    details: { ...details, registrationId: id },
  }));
  return recordAudit(ctx, action, ...subjects);
}
