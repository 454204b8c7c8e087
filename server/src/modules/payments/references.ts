import type { LedgerLine, Registration } from '../registrations/index.js';

/** Letters and digits only, which every bank keeps. The last two check the rest, so a typo names nobody. */
export function referenceOf({ number }: Registration): string {
  return `GN${String(number).padStart(5, '0')}${String(98 - ((number * 100) % 97)).padStart(2, '0')}`;
}

/** The prefix tells apart the series of an association's events. */
export function receiptNumberOf({ eventId, receiptRank }: LedgerLine): string | null {
  if (receiptRank === null) return null;
  return `${eventId.slice(0, 6).toUpperCase()}-${String(receiptRank).padStart(4, '0')}`;
}
