import { z } from 'zod';
import type { Transaction } from '../../kernel/context.js';
import { optionalText, parseInput, requiredText } from '../../kernel/validation.js';

const MAX_LENGTH = 1_000;

/** Every entry that this transaction then writes carries it. */
export function giveReason(tx: Transaction, text: string): string {
  const { reason } = parseInput(z.object({ reason: requiredText('Le motif', MAX_LENGTH) }), { reason: text });
  tx.reason = reason;
  return reason;
}

export function giveOptionalReason(tx: Transaction, text?: string | null): void {
  tx.reason =
    parseInput(z.object({ reason: optionalText('Le motif', MAX_LENGTH) }), { reason: text }).reason ?? null;
}
