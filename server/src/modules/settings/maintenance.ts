import { isAdmin } from '../../kernel/access.js';
import { Refusal } from '../../kernel/errors.js';
import { type LoadingContext, rowLoader } from '../../kernel/loaders.js';
import { readSiteSettings, type SiteSettings } from './site-settings.js';

type Maintenance = Pick<SiteSettings, 'isUnderMaintenance' | 'maintenanceMessage'>;

export function maintenanceNoticeOf({ isUnderMaintenance, maintenanceMessage }: Maintenance): string | null {
  return isUnderMaintenance
    ? `Le site est en maintenance. ${maintenanceMessage ?? 'Revenez un peu plus tard.'}`
    : null;
}

/** One read, however many operations a request holds. */
const loadMaintenance = rowLoader(
  async (ctx) => [await readSiteSettings(ctx, ['isUnderMaintenance', 'maintenanceMessage'])],
  () => 'site',
);

export async function requireOpenSite(ctx: LoadingContext): Promise<void> {
  if (ctx.viewer?.isSiteOpen || isAdmin(ctx.viewer)) return;
  const maintenance = await loadMaintenance(ctx, 'site');
  const notice = maintenance && maintenanceNoticeOf(maintenance);
  if (notice) throw new Refusal('MAINTENANCE', notice);
}
