import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Any, Column, DeleteDateColumn, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';

@Entity('options')
@ObjectType()
export class Option {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') position!: number;
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('integer') @Field(() => Int) priceCents!: number;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) stock!: number | null;
  @Column({ type: 'integer', insert: false, update: false }) @Field(() => Int) sold!: number;
  @Column('integer') @Field(() => Int) maxPerPerson!: number;
  @Column('integer') @Field(() => Int) version!: number;
  @DeleteDateColumn({ type: 'timestamptz' }) deletedAt!: Date | null;
}

@InputType()
export class OptionInput {
  @Field(() => String) name!: string;
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => Int) priceCents!: number;
  @Field(() => Int, { nullable: true }) stock?: number | null;
  @Field(() => Int, { defaultValue: 1 }) maxPerPerson!: number;
}

/** No row policy: options are reached only through their event. */
export function findOptions(ctx: Context, eventIds: string[]): Promise<Option[]> {
  return ctx.db.find(Option, { where: { eventId: Any(eventIds) }, order: { position: 'ASC' } });
}

export const loadOptions = listLoader(findOptions, (option) => option.eventId);
