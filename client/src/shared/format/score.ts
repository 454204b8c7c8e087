/** `4,2 / 5` */
export function formatScore(average: number): string {
  return `${average.toLocaleString('fr-FR', { maximumFractionDigits: 1 })}\u00a0/\u00a05`;
}
