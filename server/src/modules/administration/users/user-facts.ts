import type { Context } from '../../../kernel/context.js';

export interface UserFacts {
  id: string;
  lastActiveAt: Date | null;
  suspensionReason: string | null;
  hasSecondFactor: boolean;
  sessionCount: number;
  hasApiToken: boolean;
}

export function findUserFacts(ctx: Context, ids: string[]): Promise<UserFacts[]> {
  return ctx.db.query(
    `SELECT users.id, last_active_at AS "lastActiveAt", reason AS "suspensionReason",
            EXISTS (SELECT FROM second_factors WHERE user_id = users.id AND confirmed_at IS NOT NULL) AS "hasSecondFactor",
            (SELECT count(*) FROM sessions WHERE user_id = users.id AND expires_at > $2)::int AS "sessionCount",
            EXISTS (SELECT FROM api_tokens WHERE user_id = users.id AND expires_at > $2) AS "hasApiToken"
     FROM users LEFT JOIN user_activity ON user_activity.user_id = users.id
     LEFT JOIN suspensions ON suspensions.user_id = users.id
     WHERE users.id = ANY($1)`,
    [ids, ctx.now],
  );
}
