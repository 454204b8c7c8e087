import { formatNumber } from './numbers';

/** `4,2 / 5` */
export function formatScore(average: number): string {
  return `${formatNumber(average)}\u00a0/\u00a05`;
}
