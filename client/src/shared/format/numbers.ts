/** `1 234` or `12,5` */
export function formatNumber(value: number): string {
  return value.toLocaleString('fr-FR', { maximumFractionDigits: 1 });
}

/** Before a masculine noun. */
export function ordinal(rank: number): string {
  return rank === 1 ? '1er' : `${rank}e`;
}
