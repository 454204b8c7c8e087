import type { Context } from '../../kernel/context.js';
import type { Identity, Role, Standing, Viewer } from '../../kernel/viewer.js';

interface ViewerRow {
  roles: Role[];
  permissions: string[];
  wardIds: string[];
  isSiteOpen: boolean;
  standings: Record<string, Standing[]> | null;
}

const VIEWER_SQL = `
  SELECT
    held.roles,
    ARRAY(SELECT permission FROM role_permissions JOIN permissions ON key = permission
          WHERE is_active AND role = ANY(held.roles)) AS permissions,
    ARRAY(SELECT id FROM users WHERE guardian_id = $1) AS "wardIds",
    NOT EXISTS (SELECT FROM settings WHERE key = 'isUnderMaintenance' AND value = 'true') AS "isSiteOpen",
    standings_by_event($1) AS standings
  FROM users, LATERAL (
    SELECT ARRAY['PLAYER'] || ARRAY(
      SELECT role FROM role_grants WHERE user_id = $1 AND (ends_at IS NULL OR ends_at > $3)
        -- An admin's rights wait for their second factor when the site requires one.
        AND (role = 'ORGANIZER'
          OR NOT EXISTS (SELECT FROM settings WHERE key = 'adminsNeedSecondFactor' AND value = 'true')
          OR EXISTS (SELECT FROM second_factors WHERE user_id = $1 AND confirmed_at IS NOT NULL))
    ) AS roles
  ) held
  WHERE id = $1 AND status = 'ACTIVE'
    AND ($2::uuid IS NULL OR EXISTS (SELECT FROM sessions WHERE id = $2 AND user_id = $1 AND expires_at > $3))`;

/** One statement per request. Null when the account is not active or the session has ended. */
export async function loadViewer(ctx: Context, { userId, sessionId }: Identity): Promise<Viewer | null> {
  const [row] = await ctx.db.query<ViewerRow[]>(VIEWER_SQL, [userId, sessionId, ctx.now]);
  if (!row) return null;
  return {
    id: userId,
    roles: new Set(row.roles),
    permissions: new Set(row.permissions),
    wardIds: row.wardIds,
    isSiteOpen: row.isSiteOpen,
    standingsByEvent: new Map(Object.entries(row.standings ?? {})),
  };
}
