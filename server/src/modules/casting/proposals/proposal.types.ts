import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { Character } from '../../story/index.js';
import { type Rule, RULES } from '../rules/hard-rules.js';
import { CastingPlayer } from '../setup/casting.types.js';
import { type CastKind, CastKindEnum } from './proposal.entity.js';

const CastRuleEnum = graphqlEnum('CastRule', RULES);
const CastProofEnum = graphqlEnum('CastProof', ['OPTIMAL', 'TIME_LIMIT', 'EDITED', 'RULES_CHANGED']);

const NULLABLE = { nullable: true };

@ArgsType()
export class ProposeCastArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => CastKindEnum, { defaultValue: 'FULL' }) kind!: CastKind;
  @Field(() => Boolean, { defaultValue: false }) sparesReaders!: boolean;
  @Field(() => Int, { defaultValue: 30 }) timeLimitSeconds!: number;
}

@ObjectType()
class BrokenRule {
  @Field(() => CastRuleEnum) rule!: Rule;
  @Field(() => String) text!: string;
}

@ObjectType()
class RankCount {
  @Field(() => Int) rank!: number;
  @Field(() => Int) count!: number;
}

@ObjectType()
export class CastScore {
  @Field(() => Int) cost!: number;
  @Field(() => [RankCount]) ranks!: RankCount[];
  @Field(() => Int) unranked!: number;
  @Field(() => Int) withoutChoices!: number;
  @Field(() => Int) leftOut!: number;
  @Field(() => Int) requiredEmpty!: number;
  @Field(() => Int) friendPairs!: number;
  @Field(() => Int) friendsApart!: number;
}

@ObjectType()
export class CastPlace {
  eventId!: string;
  @Field(() => CastingPlayer) player!: CastingPlayer;
  @Field(() => Character, NULLABLE) character!: Character | null;
  @Field(() => Int, NULLABLE) rank!: number | null;
  @Field(() => Int) cost!: number;
  @Field(() => Character, NULLABLE) formerCharacter!: Character | null;
  @Field(() => Boolean) isMoved!: boolean;
  @Field(() => Character, NULLABLE) previousCharacter!: Character | null;
  @Field(() => [BrokenRule]) brokenRules!: BrokenRule[];
  /** Worked out only when asked for. */
  explain!: () => string[];
}

@ObjectType()
export class CastVacancy {
  eventId!: string;
  @Field(() => Character) character!: Character;
  @Field(() => [String]) reasons!: string[];
}

@ObjectType()
export class CastOption {
  eventId!: string;
  @Field(() => Character, NULLABLE) character!: Character | null;
  @Field(() => CastingPlayer, NULLABLE) holder!: CastingPlayer | null;
  @Field(() => Int, NULLABLE) rank!: number | null;
  @Field(() => Int) costChange!: number;
  @Field(() => [BrokenRule]) brokenRules!: BrokenRule[];
}

@ObjectType()
export class CastResult {
  eventId!: string;
  @Field(() => CastProofEnum) proof!: keyof typeof CastProofEnum;
  @Field(() => CastScore) score!: CastScore;
  @Field(() => Int) costChange!: number;
  @Field(() => Int, NULLABLE) previousNumber!: number | null;
  @Field(() => CastScore, NULLABLE) previousScore!: CastScore | null;
  @Field(() => [BrokenRule]) brokenRules!: BrokenRule[];
  @Field(() => [String]) changes!: string[];
  @Field(() => Boolean) isEditable!: boolean;
  @Field(() => String, NULLABLE) applyRefusal!: string | null;
  @Field(() => String, NULLABLE) undoRefusal!: string | null;
}
