import type { Context, Transaction } from '../../kernel/context.js';
import { Setting } from './setting.entity.js';

export interface SiteSettings {
  isDemo: boolean;
  monthlyEventQuota: number;
  adminsNeedSecondFactor: boolean;
  supportEmail: string | null;
  contactPhone: string | null;
  postalAddress: string | null;
  openingHours: string | null;
}

/** A row exists only once its default is changed. */
const DEFAULTS: SiteSettings = {
  isDemo: false,
  monthlyEventQuota: 5,
  adminsNeedSecondFactor: false,
  supportEmail: null,
  contactPhone: null,
  postalAddress: null,
  openingHours:
    'Du lundi au vendredi\u00a0: 9\u00a0h – 18\u00a0h\nSamedi\u00a0: 10\u00a0h – 16\u00a0h\nDimanche\u00a0: fermé',
};

export async function readSiteSettings(ctx: Context): Promise<SiteSettings> {
  const rows = await ctx.db.find(Setting);
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
}

export async function writeSiteSettings(tx: Transaction, changes: Partial<SiteSettings>): Promise<void> {
  await tx.db.query(
    'INSERT INTO settings SELECT * FROM jsonb_each($1) ON CONFLICT (key) DO UPDATE SET value = excluded.value',
    [JSON.stringify(changes)],
  );
}
