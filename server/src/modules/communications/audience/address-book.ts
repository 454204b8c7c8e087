import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { forbidden } from '../../../kernel/errors.js';
import { fetchPage, type Page, type PageArgs } from '../../../kernel/paging.js';
import { isId, searchTermOf } from '../../../kernel/validation.js';
import type { Standing } from '../../../kernel/viewer.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { mayReadNames } from '../rights.js';
import type { Addressee } from './addressee.js';

export const TEAM: Standing['kind'][] = ['OWNER', 'ORGANIZER', 'GAME_MASTER'];

/** Those who hold one of `kinds` in the event. With no event, every active account. */
export function addressable(
  ctx: Context,
  eventId: string | null,
  kinds: Standing['kind'][] = [...TEAM, 'PARTICIPANT', 'REGISTRANT'],
): SelectQueryBuilder<User> {
  const people = ctx.db.createQueryBuilder(User, 'person');
  return eventId === null
    ? people.where("person.status = 'ACTIVE' AND person.email IS NOT NULL")
    : people.where(
        `person.status <> 'ERASED'
         AND person.id IN (SELECT user_id FROM event_standing WHERE event_id = :eventId AND kind = ANY(:kinds))`,
        { eventId, kinds },
      );
}

export async function idsOf(people: SelectQueryBuilder<User>): Promise<string[]> {
  const rows = await people.select('person.id', 'id').orderBy('person.id').getRawMany<{ id: string }>();
  return rows.map(({ id }) => id);
}

export function keepAddressable(ctx: Context, eventId: string | null, userIds: string[]): Promise<string[]> {
  return idsOf(
    addressable(ctx, eventId).andWhere('person.id = ANY(:userIds)', { userIds: userIds.filter(isId) }),
  );
}

export function requireNames(ctx: Context, eventId: string | null): void {
  if (!mayReadNames(ctx.viewer, eventId))
    throw forbidden('Vous n’avez pas le droit de consulter les comptes.');
}

/** The platform has too many namesakes for a name to be enough: its entries carry the address. */
export async function listAddressBook(
  ctx: Context,
  eventId: string | null,
  args: PageArgs & { search?: string | null },
): Promise<Page<Addressee>> {
  requireNames(ctx, eventId);
  const searched = `person.firstName , person.lastName ${eventId === null ? ', person.email ' : ''}`;
  const query = addressable(ctx, eventId)
    .andWhere(`search_fold(concat_ws(' ', ${searched})) LIKE search_pattern(:search)`, {
      search: searchTermOf(args.search),
    })
    .orderBy('search_fold(person.firstName)')
    .addOrderBy('search_fold(person.lastName)');
  const { items, total } = await fetchPage(query, args);
  const nameOf = (user: User): string =>
    eventId === null ? `${displayNameOf(user)} (${user.email ?? ''})` : displayNameOf(user);
  return { items: items.map((user) => ({ userId: user.id, name: nameOf(user) })), total };
}
