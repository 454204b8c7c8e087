import type { Brackets } from 'typeorm';
import { isAdmin } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { EVERY_ROW } from '../../../kernel/policy.js';
import { recordAudit } from '../../audit/index.js';
import { Profile } from './profile.entity.js';
import { healthVisibleTo, presentationsVisibleTo } from './profile.policy.js';

function profilesOf(ctx: Context, userIds: string[], policy: Brackets): Promise<Profile[]> {
  return ctx.db
    .createQueryBuilder(Profile, 'profile')
    .where('profile.userId = ANY(:userIds)', { userIds })
    .andWhere(policy)
    .getMany();
}

const byUser = (profile: Profile): string => profile.userId;

/** For the fields that their `@auth` rule alone guards. */
export const loadProfile = rowLoader((ctx, userIds) => profilesOf(ctx, userIds, EVERY_ROW), byUser);

export const loadPresentation = rowLoader(
  (ctx, userIds) => profilesOf(ctx, userIds, presentationsVisibleTo(ctx.viewer)),
  byUser,
);

/** An admin's read is recorded before it is served. */
export const loadHealth = rowLoader(async (ctx, userIds) => {
  const viewer = ctx.requireViewer();
  const profiles = await profilesOf(ctx, userIds, healthVisibleTo(viewer, ctx.now));
  if (isAdmin(viewer)) {
    const others = profiles.filter(({ userId }) => userId !== viewer.id);
    await recordAudit(ctx, 'health.read', ...others.map(({ userId }) => ({ userId })));
  }
  return profiles;
}, byUser);
