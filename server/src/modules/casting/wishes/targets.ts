import { Field, ID, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { findCharacters, findFactions } from '../../story/index.js';

@ObjectType()
export class WishTarget {
  @Field(() => ID) id!: string;
  @Field(() => String) name!: string;
  @Field(() => Boolean) isFaction!: boolean;
}

export type Targets = Map<string, WishTarget>;

async function findEventTargets(
  ctx: Context,
  eventIds: string[],
): Promise<{ eventId: string; targets: Targets }[]> {
  const all = [
    ...(await findCharacters(ctx, 'eventId', eventIds)).map((row) => ({ row, isFaction: false })),
    ...(await findFactions(ctx, eventIds)).map((row) => ({ row, isFaction: true })),
  ];
  return eventIds.map((eventId) => ({
    eventId,
    targets: new Map(
      all
        .filter(({ row }) => row.eventId === eventId)
        .map(({ row: { id, name }, isFaction }) => [id, { id, name, isFaction }]),
    ),
  }));
}

/** The characters and factions that the viewer may see, by id. */
export async function findTargets(ctx: Context, eventId: string): Promise<Targets> {
  return (await findEventTargets(ctx, [eventId]))[0]?.targets ?? new Map<string, WishTarget>();
}

export const loadTargets = rowLoader(findEventTargets, ({ eventId }) => eventId);
