import { Refusal } from '../../kernel/errors.js';
import { formatNumber } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';

export function unreadable(): Refusal {
  return new Refusal(
    'VALIDATION',
    'Ce fichier est illisible : enregistrez-le au format CSV ou XLSX, sans mot de passe.',
  );
}

function overLimit(limit: string): Refusal {
  return new Refusal('LIMIT_REACHED', `Ce fichier dépasse la limite de ${limit}.`);
}

export function requireBytes(count: number): void {
  if (count > LIMITS.importBytes) throw overLimit(`${LIMITS.importBytes / 1e6} Mo`);
}

export function requireInflatedBytes(count: number): void {
  if (count > LIMITS.importInflatedBytes) {
    throw overLimit(`${LIMITS.importInflatedBytes / 1e6} Mo une fois décompressé`);
  }
}

export function requireRows(count: number): void {
  if (count > LIMITS.importRows) throw overLimit(`${formatNumber(LIMITS.importRows)} lignes`);
}

export function requireCells(count: number): void {
  if (count > LIMITS.importCells) throw overLimit(`${formatNumber(LIMITS.importCells)} cellules`);
}
