import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import {
  integerBetween,
  optionalEmail,
  optionalLine,
  optionalText,
  parseInput,
  requiredLine,
} from '../../../kernel/validation.js';
import { confirmPassword, findSecondFactor } from '../../accounts/index.js';
import { giveOptionalReason, recordAudit } from '../../audit/index.js';
import { readSiteSettings, type SiteSettings, writeSiteSettings } from '../../settings/index.js';

const PAGE_LENGTH = 50_000;
const yesOrNo = z.boolean('Indiquez oui ou non.');

const changesSchema = z
  .object({
    name: requiredLine('Le nom du site').max(40, 'Le nom du site ne peut pas dépasser 40 caractères.'),
    supportEmail: optionalEmail,
    contactPhone: optionalLine('Le téléphone'),
    postalAddress: optionalText('L’adresse postale', 1_000),
    openingHours: optionalText('Le texte des horaires', 1_000),
    legalNotice: optionalText('Le texte des mentions légales', PAGE_LENGTH),
    privacyPolicy: optionalText('La politique de confidentialité', PAGE_LENGTH),
    isSignUpOpen: yesOrNo,
    isCreationOpen: yesOrNo,
    monthlyEventQuota: integerBetween('Le quota mensuel', 1, 1_000),
    isUnderMaintenance: yesOrNo,
    maintenanceMessage: optionalText('Le message de maintenance', 500),
    adminsNeedSecondFactor: yesOrNo,
  })
  .partial();

/** Each can lock people out. */
const CRITICAL = ['adminsNeedSecondFactor', 'isUnderMaintenance'];

export async function updateSite(
  ctx: Context,
  input: object,
  { password, reason }: { password?: string | null; reason?: string | null },
): Promise<SiteSettings> {
  const before = await readSiteSettings(ctx);
  const changed = Object.entries(parseInput(changesSchema, input) as Record<string, unknown>).filter(
    ([key, value]) => value !== undefined && value !== before[key as keyof SiteSettings],
  );
  if (changed.length === 0) return before;
  const changes: Partial<SiteSettings> = Object.fromEntries(changed);
  if (changes.adminsNeedSecondFactor && !(await findSecondFactor(ctx, ctx.requireViewer().id))) {
    throw invalidFields({
      adminsNeedSecondFactor: 'Activez d’abord la double authentification sur votre compte.',
    });
  }
  if (CRITICAL.some((key) => key in changes)) await confirmPassword(ctx, password);

  return ctx.transaction(async (tx) => {
    giveOptionalReason(tx, reason);
    await writeSiteSettings(tx, changes);
    // Texts stay out of the journal: they may hold a name or an address.
    const values = Object.fromEntries(changed.filter(([, value]) => typeof value !== 'string'));
    await recordAudit(tx, 'site.updated', { details: { fields: Object.keys(changes), values } });
    return readSiteSettings(tx);
  });
}
