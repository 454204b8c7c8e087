import { formatNumber } from './french.js';

export function formatPrice(cents: number): string {
  if (cents === 0) return 'Gratuit';
  const decimals = cents % 100 === 0 ? '' : `,${String(cents % 100).padStart(2, '0')}`;
  return `${formatNumber(Math.floor(cents / 100))}${decimals}\u00a0€`;
}
