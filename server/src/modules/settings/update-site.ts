import { z } from 'zod';
import type { Transaction } from '../../kernel/context.js';
import { DomainEvent } from '../../kernel/domain-event.js';
import { optionalEmail, optionalLine, optionalText, parseInput } from '../../kernel/validation.js';
import { readSiteSettings, type SiteSettings, writeSiteSettings } from './site-settings.js';

export const siteUpdated = new DomainEvent<Partial<SiteSettings>>();

const changesSchema = z.object({
  supportEmail: optionalEmail,
  contactPhone: optionalLine('Le téléphone'),
  postalAddress: optionalText('L’adresse postale', 1_000),
  openingHours: optionalText('Le texte des horaires', 1_000),
  adminsNeedSecondFactor: z.boolean('Indiquez oui ou non.').optional(),
});

export async function updateSite(tx: Transaction, input: object): Promise<SiteSettings> {
  const changes = parseInput(changesSchema, input);
  await writeSiteSettings(tx, changes);
  await siteUpdated.emit(tx, changes);
  return readSiteSettings(tx);
}
