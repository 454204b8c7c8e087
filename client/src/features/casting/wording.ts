import { formatNumber, ordinal } from '../../shared/format/numbers';

export const NO_CHARACTER = 'Sans personnage';

export function proposalName(number: number): string {
  return `Proposition nº\u00a0${number}`;
}

export function choiceName(rank: number): string {
  return `${ordinal(rank)}\u00a0choix`;
}

/** `+12`, `−3` or `0` */
export function signed(change: number): string {
  return `${change > 0 ? '+' : ''}${change < 0 ? '−' : ''}${formatNumber(Math.abs(change))}`;
}
