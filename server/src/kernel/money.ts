import { formatNumber } from './french.js';

export function formatPrice(cents: number): string {
  return cents === 0 ? 'Gratuit' : formatAmount(cents);
}

export function formatAmount(cents: number): string {
  const decimals = cents % 100 === 0 ? '' : `,${String(cents % 100).padStart(2, '0')}`;
  return `${formatNumber(Math.floor(cents / 100))}${decimals}\u00a0€`;
}
