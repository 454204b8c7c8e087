import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { type Plays, PlaysEnum } from '../../registrations/index.js';
import { Character } from '../../story/index.js';
import { Wishes } from '../wishes/wishes.entity.js';

@ObjectType()
export class Casting {
  @Field(() => ID) id!: string;
  eventId!: string;
}

@ObjectType()
export class CastingTheme {
  @Field(() => String) name!: string;
  @Field(() => Int) characterCount!: number;
  @Field(() => Boolean) isOffered!: boolean;
  @Field(() => Boolean) isWarning!: boolean;
}

@ObjectType()
export class CastingTier {
  @Field(() => ID) id!: string;
  @Field(() => String, { nullable: true }) name!: string | null;
  @Field(() => PlaysEnum) plays!: Plays;
}

@ObjectType()
export class CastingPlayer {
  @Field(() => ID) id!: string;
  eventId!: string;
  @Field(() => String) name!: string;
  @Field(() => PlaysEnum) plays!: Plays;
  @Field(() => Boolean, { nullable: true }) isMinor!: boolean | null;
  @Field(() => Wishes) wishes!: Wishes;
}

@ObjectType()
export class WishedPerson {
  @Field(() => String) name!: string;
  @Field(() => Boolean) isAvoided!: boolean;
  @Field(() => Boolean) isLinked!: boolean;
  @Field(() => [CastingPlayer]) matches!: CastingPlayer[];
}

@ObjectType()
export class CastingRole {
  eventId!: string;
  @Field(() => Character) character!: Character;
  @Field(() => Boolean) isBarredToMinors!: boolean;
  @Field(() => Boolean) isSetAside!: boolean;
  @Field(() => Int) firstChoiceCount!: number;
  @Field(() => Int) wishCount!: number;
  @Field(() => CastingPlayer, { nullable: true }) player!: CastingPlayer | null;
}

@InputType()
export class PlayerRulesInput {
  @Field(() => Int, { nullable: true }) weight?: number | null;
  @Field(() => PlaysEnum, { nullable: true }) plays?: Plays | null;
  @Field(() => ID, { nullable: true }) pinnedId?: string | null;
  @Field(() => [ID], { nullable: true }) bannedIds?: string[] | null;
}
