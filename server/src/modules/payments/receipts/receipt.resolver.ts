import { FieldResolver, Resolver, Root } from 'type-graphql';
import { LedgerLine } from '../../registrations/index.js';
import { receiptNumberOf } from '../references.js';

@Resolver(() => LedgerLine)
export class ReceiptResolver {
  @FieldResolver(() => String, { nullable: true })
  receiptNumber(@Root() line: LedgerLine): string | null {
    return receiptNumberOf(line);
  }
}
