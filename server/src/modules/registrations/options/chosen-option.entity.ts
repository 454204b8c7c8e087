import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import { listLoader } from '../../../kernel/loaders.js';

@Entity('chosen_options')
@ObjectType()
export class ChosenOption {
  @PrimaryColumn('uuid') registrationId!: string;
  @PrimaryColumn('uuid') @Field(() => ID) optionId!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') @Field(() => Int) quantity!: number;
  @Column('integer') @Field(() => Int, { nullable: true }) priceCents!: number;
}

@InputType()
export class OptionChoiceInput {
  @Field(() => ID) optionId!: string;
  @Field(() => Int) quantity!: number;
}

export const loadChosenOptions = listLoader(
  (ctx, ids) =>
    ctx.db.find(ChosenOption, { where: { registrationId: Any(ids) }, order: { optionId: 'ASC' } }),
  (chosen) => chosen.registrationId,
);
