import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { fetchPage, type Page, PageArgs } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Registration, RegistrationPage } from '../../registrations/index.js';
import { Assignment } from '../cast/assignment.entity.js';
import { markSheetRead, ownRoles } from './own-sheets.js';
import { publishSheets } from './publish-sheets.js';
import type { SheetStatus } from './sheet-content.js';
import { loadSheetStatus } from './sheet-status.js';
import { Sheet } from './sheet.entity.js';
import { loadRegistrationSheets } from './sheet.loaders.js';

const SheetStatusEnum = graphqlEnum<SheetStatus>('SheetStatus', ['UNPUBLISHED', 'OUTDATED', 'PUBLISHED']);

@Resolver(() => Registration)
export class SheetResolver {
  @Query(() => RegistrationPage)
  myRoles(@Ctx() ctx: RequestContext, @Args(() => PageArgs) paging: PageArgs): Promise<Page<Registration>> {
    return fetchPage(ownRoles(ctx), paging);
  }

  @Mutation(() => Sheet)
  markSheetRead(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Sheet> {
    return ctx.transaction((tx) => markSheetRead(tx, id));
  }

  @Mutation(() => GameEvent)
  publishSheets(@Ctx() ctx: RequestContext, @Arg('eventId', () => ID) eventId: string): Promise<GameEvent> {
    return ctx.transaction((tx) => publishSheets(tx, eventId));
  }

  @FieldResolver(() => [Sheet], { nullable: true })
  sheets(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<Sheet[]> {
    return loadRegistrationSheets(ctx, registration.id);
  }
}

@Resolver(() => Assignment)
export class SheetStatusResolver {
  @FieldResolver(() => SheetStatusEnum)
  sheetStatus(@Root() assignment: Assignment, @Ctx() ctx: RequestContext): Promise<SheetStatus> {
    return loadSheetStatus(ctx, assignment);
  }
}
