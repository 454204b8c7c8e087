import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { anyOf, rowsOfSelf, rowsOfTeam } from '../../../kernel/policy.js';
import { Registration } from '../../registrations/index.js';
import { type Gender, GenderEnum } from '../../story/index.js';

/** `id` is that of its registration. */
@Entity('wishes')
@ObjectType()
export class Wishes {
  @PrimaryColumn('uuid', { name: 'registration_id' }) @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  /** Characters and factions, which may have been deleted or hidden since. */
  @Column('uuid', { array: true }) choiceIds!: string[];
  @Column('uuid', { array: true }) refusalIds!: string[];
  @Column('text', { array: true }) @Field(() => [GenderEnum]) genders!: Gender[];
  @Column('text', { array: true }) @Field(() => [String]) themes!: string[];
  /** Names as typed: a list to pick from would tell a player who else has registered. */
  @Column('text', { array: true }) @Field(() => [String]) friends!: string[];
  @Column('text', { array: true }) @Field(() => [String]) avoided!: string[];
  @Column('integer') @Field(() => Int) version!: number;
  @Column('timestamptz') @Field(() => Date, { nullable: true }) updatedAt!: Date | null;
}

export type HeldWishes = Wishes & { userId: string; registration: Registration };

@InputType()
export class WishesInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => [ID], { nullable: true }) choiceIds?: string[] | null;
  @Field(() => [ID], { nullable: true }) refusalIds?: string[] | null;
  @Field(() => [GenderEnum], { nullable: true }) genders?: Gender[] | null;
  @Field(() => [String], { nullable: true }) themes?: string[] | null;
  @Field(() => [String], { nullable: true }) friends?: string[] | null;
  @Field(() => [String], { nullable: true }) avoided?: string[] | null;
}

/** Their author's, and the casting team's: not a game master's. */
export function findWishes(ctx: Context, column: 'id' | 'eventId', keys: string[]): Promise<Wishes[]> {
  return ctx.db
    .createQueryBuilder(Wishes, 'wishes')
    .innerJoin(Registration, 'registration', 'registration.id = wishes.id')
    .where(`wishes.${column} = ANY(:keys)`, { keys })
    .andWhere(
      anyOf(rowsOfSelf(ctx.viewer, 'registration'), rowsOfTeam(ctx.viewer, 'wishes', 'ORGANIZER', 'STORY')),
    )
    .getMany();
}

export const loadWishes = rowLoader(
  (ctx, ids) => findWishes(ctx, 'id', ids),
  ({ id }) => id,
);

/** Blank, at version 0, when none were given. */
export function wishesOf(registration: Registration, stored: Wishes | null | undefined): HeldWishes {
  const { id, eventId, userId } = registration;
  const blank = { choiceIds: [], refusalIds: [], genders: [], themes: [], friends: [], avoided: [] };
  return { id, eventId, ...blank, version: 0, updatedAt: null, ...stored, userId, registration };
}
