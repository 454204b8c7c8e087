import { z } from 'zod';
import { formatNumber } from './french.js';
import { LIMITS } from './limits.js';

/** In cents. `label` opens the sentence. */
export function amountField(label: string, least = 0): z.ZodInt {
  const error = `${label} doit se situer entre ${formatAmount(least)} et ${formatAmount(LIMITS.amountCents)}.`;
  return z.int(error).min(least, error).max(LIMITS.amountCents, error);
}

export function formatPrice(cents: number): string {
  return cents === 0 ? 'Gratuit' : formatAmount(cents);
}

export function formatAmount(cents: number): string {
  const decimals = cents % 100 === 0 ? '' : `,${String(cents % 100).padStart(2, '0')}`;
  return `${formatNumber(Math.floor(cents / 100))}${decimals}\u00a0€`;
}

export function sumOf<Row>(rows: readonly Row[], centsOf: (row: Row) => number): number {
  return rows.reduce((sum, row) => sum + centsOf(row), 0);
}
