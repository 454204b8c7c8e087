import { Field, Int, ObjectType } from 'type-graphql';
import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { type LedgerKind, LedgerLine } from './ledger-line.entity.js';

@ObjectType()
export class Balance {
  @Field(() => Int) chargedCents!: number;
  @Field(() => Int) paidCents!: number;
  @Field(() => Int) dueCents!: number;
}

export function balanceOf(lines: Pick<LedgerLine, 'kind' | 'amountCents'>[]): Balance {
  const total = (kind: LedgerKind): number =>
    lines.reduce((sum, line) => sum + (line.kind === kind ? line.amountCents : 0), 0);
  const chargedCents = total('CHARGE') - total('DISCOUNT');
  const paidCents = total('PAYMENT') - total('REFUND');
  return { chargedCents, paidCents, dueCents: chargedCents - paidCents };
}

/** No row policy: the `@auth` rule of each field that shows them guards them. */
export function findLedgerLines(ctx: Context, registrationIds: string[]): Promise<LedgerLine[]> {
  return ctx.db.find(LedgerLine, {
    where: { registrationId: Any(registrationIds) },
    order: { position: 'ASC' },
  });
}

export const loadLedger = listLoader(findLedgerLines, (line) => line.registrationId);
