import type { Context } from '../../../kernel/context.js';
import type { LoadingContext } from '../../../kernel/loaders.js';
import { displayNameOf } from '../../accounts/index.js';
import { Registration } from '../../registrations/index.js';
import type { Audience } from '../communication.entity.js';
import { addressable, idsOf, keepAddressable, TEAM } from './address-book.js';
import type { Recipient } from './addressee.js';
import { matchSegment } from './match-segment.js';
import { segmentOf } from './segment.js';

type RegistrationsByUser = Map<string, Registration>;

async function findRegistrationsByUser(ctx: Context, eventId: string | null): Promise<RegistrationsByUser> {
  const rows =
    eventId === null
      ? []
      : await ctx.db.find(Registration, { where: { eventId }, order: { queuePosition: 'ASC' } });
  const byUser: RegistrationsByUser = new Map();
  for (const row of rows)
    if ((byUser.get(row.userId)?.status ?? 'CANCELLED') === 'CANCELLED') byUser.set(row.userId, row);
  return byUser;
}

async function findUserIds(
  ctx: LoadingContext,
  audience: Audience,
  registrations: RegistrationsByUser,
): Promise<string[]> {
  const { eventId, recipientType, segment, userIds } = audience;
  if (recipientType === 'CHOSEN') return keepAddressable(ctx, eventId, userIds);
  if (recipientType === 'ALL_USERS' || recipientType === 'ORGANIZERS')
    return idsOf(addressable(ctx, eventId, TEAM));
  const matching = await matchSegment(ctx, segment ?? segmentOf({}), [...registrations.values()]);
  return matching.map(({ userId }) => userId);
}

async function describe(
  ctx: Context,
  userIds: string[],
  registrations: RegistrationsByUser,
): Promise<Recipient[]> {
  const people = await ctx.db.query<Omit<Recipient, 'name' | 'registration'>[]>(
    `SELECT id AS "userId", first_name AS "firstName", last_name AS "lastName", guardian_id IS NOT NULL AS "isChild"
     FROM users WHERE id = ANY($1) AND status <> 'ERASED' ORDER BY search_fold(first_name), search_fold(last_name), id`,
    [userIds],
  );
  return people.map((person) => ({
    ...person,
    name: displayNameOf(person),
    registration: registrations.get(person.userId),
  }));
}

/** As things stand now, by name, each person once. The caller has checked the right to its segment. */
export async function findAudience(ctx: LoadingContext, audience: Audience): Promise<Recipient[]> {
  const { eventId, includesTeam } = audience;
  const registrations = await findRegistrationsByUser(ctx, eventId);
  const team = includesTeam ? await idsOf(addressable(ctx, eventId, TEAM)) : [];
  return describe(ctx, [...(await findUserIds(ctx, audience, registrations)), ...team], registrations);
}

export async function findRecipients(
  ctx: Context,
  eventId: string | null,
  userIds: string[],
): Promise<Recipient[]> {
  return describe(ctx, userIds, await findRegistrationsByUser(ctx, eventId));
}
