import { Any } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { Setting } from './setting.entity.js';

export interface SiteSettings {
  name: string;
  isDemo: boolean;
  isSignUpOpen: boolean;
  isCreationOpen: boolean;
  isUnderMaintenance: boolean;
  maintenanceMessage: string | null;
  legalNotice: string | null;
  privacyPolicy: string | null;
  monthlyEventQuota: number;
  adminsNeedSecondFactor: boolean;
  supportEmail: string | null;
  contactPhone: string | null;
  postalAddress: string | null;
  openingHours: string | null;
}

/** A row exists only once its default is changed. */
const DEFAULTS: SiteSettings = {
  name: 'Coulisses',
  isDemo: false,
  isSignUpOpen: true,
  isCreationOpen: false,
  isUnderMaintenance: false,
  maintenanceMessage: null,
  legalNotice: null,
  privacyPolicy: null,
  monthlyEventQuota: 5,
  adminsNeedSecondFactor: false,
  supportEmail: null,
  contactPhone: null,
  postalAddress: null,
  openingHours:
    'Du lundi au vendredi\u00a0: 9\u00a0h – 18\u00a0h\nSamedi\u00a0: 10\u00a0h – 16\u00a0h\nDimanche\u00a0: fermé',
};

/** Name the keys on a busy path: the legal pages are long. */
export async function readSiteSettings<Key extends keyof SiteSettings = keyof SiteSettings>(
  ctx: Context,
  keys?: Key[],
): Promise<Pick<SiteSettings, Key>> {
  const rows = await ctx.db.findBy(Setting, keys ? { key: Any(keys) } : {});
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
}

export async function writeSiteSettings(tx: Transaction, changes: Partial<SiteSettings>): Promise<void> {
  await tx.db.query(
    'INSERT INTO settings SELECT * FROM jsonb_each($1) ON CONFLICT (key) DO UPDATE SET value = excluded.value',
    [JSON.stringify(changes)],
  );
}
