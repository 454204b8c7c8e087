import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { type HeldSheet, Sheet } from '../sheets/sheet.entity.js';
import { loadStaging } from '../staging.js';
import { Handout, sheetHandouts } from './handouts.js';

@Resolver(() => Sheet)
export class SheetHandoutsResolver {
  @FieldResolver(() => [Handout])
  async handouts(@Root() sheet: HeldSheet, @Ctx() ctx: RequestContext): Promise<Handout[]> {
    return sheetHandouts(await loadStaging(ctx, sheet.eventId), sheet);
  }
}
