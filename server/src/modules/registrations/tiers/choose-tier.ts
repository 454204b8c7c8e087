import { randomBytes } from 'node:crypto';
import { invalidFields } from '../../../kernel/errors.js';
import { hashToken } from '../../../kernel/secrets.js';
import type { GameEvent } from '../../events/index.js';
import { tiersOnSale } from './read-tiers.js';
import type { Tier } from './tier.entity.js';

export interface TierChoice {
  tierId?: string | null;
  accessCode?: string | null;
}

export function chooseTier(tiers: Tier[], { tierId }: TierChoice, field = 'tierId'): Tier {
  const [tier, another] = tiersOnSale(tiers).filter(({ id }) => tierId == null || id === tierId);
  if (!tier) throw invalidFields({ [field]: 'Ce tarif n’est plus proposé.' });
  if (another) throw invalidFields({ [field]: 'Choisissez un tarif.' });
  return tier;
}

export function requireAccessCode({ accessCode: expected }: Tier, { accessCode: given }: TierChoice): void {
  if (expected === null) return;
  if (!given?.trim()) throw invalidFields({ accessCode: 'Ce tarif demande un code d’accès.' });
  const digest = (code: string): string => hashToken(code.trim().normalize().toLowerCase());
  if (digest(given) !== digest(expected))
    throw invalidFields({ accessCode: 'Ce code d’accès n’est pas le bon.' });
}

export function priceOf(tier: Tier, event: GameEvent): number {
  return tier.isDefault ? event.priceCents : tier.priceCents;
}

export function randomAccessCode(): string {
  return randomBytes(5).toString('hex');
}
