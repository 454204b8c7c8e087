import { Field, ID, InputType, Int } from 'type-graphql';
import { type RelationshipType, RelationshipTypeEnum } from './relationship.entity.js';

@InputType()
abstract class OptionalRelationshipFields {
  @Field(() => RelationshipTypeEnum, { nullable: true }) type?: RelationshipType | null;
  @Field(() => Boolean, { nullable: true }) isSecret?: boolean | null;
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) textA?: string | null;
  @Field(() => String, { nullable: true }) textB?: string | null;
}

@InputType()
export class CreateRelationshipInput extends OptionalRelationshipFields {
  @Field(() => ID) characterAId!: string;
  @Field(() => ID) characterBId!: string;
}

@InputType()
export class UpdateRelationshipInput extends OptionalRelationshipFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
}
