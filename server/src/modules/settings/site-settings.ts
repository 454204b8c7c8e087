import type { Context, Transaction } from '../../kernel/context.js';
import { Setting } from './setting.entity.js';

/** Settings kept in the database. A row exists only once its default is changed. */
const DEFAULTS = {
  isDemo: false,
  monthlyEventQuota: 5,
};

export type SiteSettings = typeof DEFAULTS;

export async function readSiteSettings(ctx: Context): Promise<SiteSettings> {
  const rows = await ctx.db.find(Setting);
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
}

export async function writeSiteSettings(tx: Transaction, changes: Partial<SiteSettings>): Promise<void> {
  const rows = Object.entries(changes).map(([key, value]) => ({ key, value }));
  await tx.db.upsert(Setting, rows, ['key']);
}
