import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { optionalLine, parseInput } from '../../../kernel/validation.js';
import { User } from '../../accounts/index.js';
import type { ContactState } from './contact-states.js';

const MOST_RESULTS = 20;

function usersByName(ctx: Context): SelectQueryBuilder<User> {
  return ctx.db
    .createQueryBuilder(User, 'person')
    .setParameter('viewerId', ctx.requireViewer().id)
    .orderBy('search_fold(person.firstName)')
    .addOrderBy('search_fold(person.lastName)');
}

export function contactsInState(ctx: Context, state: ContactState): SelectQueryBuilder<User> {
  return usersByName(ctx).where(
    'person.id IN (SELECT other_id FROM contact_states WHERE user_id = :viewerId AND state = :state)',
    { state },
  );
}

/** Never by address, which would tell who has an account. */
export async function findPeople(ctx: Context, input: { search: string }): Promise<User[]> {
  const search = parseInput(z.object({ search: optionalLine('La recherche') }), input).search?.replace(
    /^@/,
    '',
  );
  if (!search || search.length < 2) return [];
  return usersByName(ctx)
    .innerJoin('profiles', 'profile', 'profile.userId = person.id')
    .where("person.status = 'ACTIVE' AND person.id <> :viewerId")
    .andWhere('person.id NOT IN (SELECT blocker_id FROM blocks WHERE blocked_id = :viewerId)')
    .andWhere(
      `(profile.username = :username OR profile.profileVisibility = 'PUBLIC' AND
        search_fold(concat_ws(' ', person.firstName , person.lastName , profile.username )) LIKE search_pattern(:search))`,
      { search, username: search.normalize() },
    )
    .addOrderBy('person.id')
    .limit(MOST_RESULTS)
    .getMany();
}
