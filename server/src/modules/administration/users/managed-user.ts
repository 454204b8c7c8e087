import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Role } from '../../../kernel/viewer.js';
import type { User } from '../../accounts/index.js';
import { RoleEnum } from '../../roles/index.js';

export const UserStatusEnum = graphqlEnum('UserStatus', ['ACTIVE', 'PENDING', 'SUSPENDED', 'INACTIVE']);
export const UserKindEnum = graphqlEnum('UserKind', ['CLAIMED', 'UNCLAIMED', 'CHILD']);
export const UserOrderEnum = graphqlEnum('UserOrder', ['NEWEST', 'NAME', 'LAST_ACTIVE']);
export type UserKind = keyof typeof UserKindEnum;
export type UserOrder = keyof typeof UserOrderEnum;

/** Its resolvers get the `User` row itself. */
@ObjectType()
export class ManagedUser {
  @Field(() => ID) id!: string;
  @Field(() => Int) version!: number;
  @Field(() => Date) createdAt!: Date;
}

export function kindOf({ email, unclaimedEventId }: User): UserKind {
  if (email !== null) return 'CLAIMED';
  return unclaimedEventId === null ? 'CHILD' : 'UNCLAIMED';
}

@InputType()
export class UserFilter {
  @Field(() => String, { nullable: true }) search?: string | null;
  @Field(() => UserStatusEnum, { nullable: true }) status?: keyof typeof UserStatusEnum | null;
  @Field(() => UserKindEnum, { nullable: true }) kind?: UserKind | null;
  @Field(() => RoleEnum, { nullable: true }) role?: Role | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) createdFrom?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) createdTo?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) activeSince?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) idleSince?: string | null;
}
