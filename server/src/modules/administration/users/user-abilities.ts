import { Field, ObjectType } from 'type-graphql';
import { hasPermission } from '../../../kernel/access.js';
import { type Role, ROLES, type Viewer } from '../../../kernel/viewer.js';
import type { User } from '../../accounts/index.js';
import { rankRefusal, RoleEnum, type RoleGrant } from '../../roles/index.js';
import { grantRefusal, revokeRefusal } from '../roles/role-rules.js';
import { kindOf } from './managed-user.js';
import type { UserFacts } from './user-facts.js';

@ObjectType()
export class UserAbilities {
  @Field(() => Boolean) edit!: boolean;
  @Field(() => Boolean) suspend!: boolean;
  @Field(() => Boolean) activate!: boolean;
  @Field(() => Boolean) resendVerification!: boolean;
  @Field(() => Boolean) endSessions!: boolean;
  @Field(() => Boolean) resetSecondFactor!: boolean;
  @Field(() => Boolean) merge!: boolean;
  @Field(() => Boolean) exportData!: boolean;
  @Field(() => Boolean) erase!: boolean;
  @Field(() => [RoleEnum]) grant!: Role[];
  @Field(() => [RoleEnum]) revoke!: Role[];
}

export function userAbilitiesOf(
  viewer: Viewer,
  user: User,
  grants: RoleGrant[],
  facts: UserFacts,
): UserAbilities {
  const manages = hasPermission(viewer, 'users.manage') && !rankRefusal(viewer, user.id, grants);
  const roles = hasPermission(viewer, 'roles.manage') ? ROLES : [];
  const kind = kindOf(user);
  return {
    edit: manages,
    suspend: manages && kind === 'CLAIMED' && user.status !== 'SUSPENDED',
    activate: manages && user.status === 'SUSPENDED',
    resendVerification: manages && kind === 'CLAIMED' && user.status === 'PENDING',
    endSessions: manages && (facts.sessionCount > 0 || facts.hasApiToken),
    resetSecondFactor: manages && facts.hasSecondFactor,
    merge: manages && kind === 'UNCLAIMED',
    exportData: manages,
    erase: manages,
    grant: roles.filter((role) => !grantRefusal(viewer, user, grants, role)),
    revoke: roles.filter((role) => !revokeRefusal(viewer, user.id, grants, role)),
  };
}
