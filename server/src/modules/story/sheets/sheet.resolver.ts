import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { loadAll } from '../../../kernel/loaders.js';
import { fetchPage, type Page, PageArgs } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { newId } from '../../../kernel/rows.js';
import { requireEvent } from '../../events/index.js';
import { Registration, RegistrationPage } from '../../registrations/index.js';
import { Assignment } from '../cast/assignment.entity.js';
import { Character, characters, type Gender, GenderEnum } from '../characters/character.entity.js';
import { Attachment } from '../files/story-file.entity.js';
import { markSheetRead, ownRoles } from './own-sheets.js';
import { changesBetween, SheetChange } from './sheet-changes.js';
import type { SheetStatus } from './sheet-content.js';
import { loadComposer, loadHeldSheet, loadSheetStatus } from './sheet-status.js';
import { problemOfSheet } from './sheet-texts.js';
import { type HeldSheet, Sheet, type SheetStage, SheetStageEnum } from './sheet.entity.js';
import { loadEarlierSheet, loadLiveFile, loadRegistrationSheets } from './sheet.loaders.js';

const SheetStatusEnum = graphqlEnum<SheetStatus>('SheetStatus', ['UNPUBLISHED', 'OUTDATED', 'PUBLISHED']);

@Resolver(() => Sheet)
export class SheetResolver {
  @Query(() => Sheet)
  async sheetPreview(
    @Ctx() ctx: RequestContext,
    @Arg('characterId', () => ID) characterId: string,
    @Arg('stage', () => SheetStageEnum, { defaultValue: 'FULL' }) stage: SheetStage,
    @Arg('gender', () => GenderEnum, { nullable: true }) gender?: Gender | null,
    @Arg('registrationId', () => ID, { nullable: true }) registrationId?: string | null,
  ): Promise<Partial<HeldSheet>> {
    const { id: eventId } = await requireEvent(ctx, (await characters.find(ctx, characterId)).eventId);
    const content = (await loadComposer(ctx, eventId))(characterId, { stage, gender });
    // It belongs to no assignment, so nothing comes before it.
    return {
      ...content,
      id: newId(),
      assignmentId: newId(),
      eventId,
      characterId,
      gender,
      ...(registrationId && { registrationId }),
      publishedAt: ctx.now,
      isRead: false,
    };
  }

  @Mutation(() => Sheet)
  markSheetRead(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Sheet> {
    return ctx.transaction((tx) => markSheetRead(tx, id));
  }

  @FieldResolver(() => [Attachment])
  attachments(@Root() sheet: Sheet, @Ctx() ctx: RequestContext): Promise<Attachment[]> {
    return loadAll(sheet.attachments, ({ id }) => loadLiveFile(ctx, id));
  }

  @FieldResolver(() => [SheetChange])
  async changes(@Root() sheet: Sheet, @Ctx() ctx: RequestContext): Promise<SheetChange[]> {
    const [earlier, attachments] = await Promise.all([
      loadEarlierSheet(ctx, sheet.assignmentId),
      this.attachments(sheet, ctx),
    ]);
    return earlier ? changesBetween(earlier, { ...sheet, attachments }) : [];
  }
}

@Resolver(() => Registration)
export class RegistrationSheetsResolver {
  @Query(() => RegistrationPage)
  myRoles(@Ctx() ctx: RequestContext, @Args(() => PageArgs) paging: PageArgs): Promise<Page<Registration>> {
    return fetchPage(ownRoles(ctx), paging);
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

  @FieldResolver(() => Sheet, { nullable: true })
  sheet(@Root() assignment: Assignment, @Ctx() ctx: RequestContext): Promise<Sheet | undefined> {
    return loadHeldSheet(ctx, assignment);
  }
}

@Resolver(() => Character)
export class SheetProblemResolver {
  @FieldResolver(() => String, { nullable: true })
  async sheetProblem(@Root() { id, eventId }: Character, @Ctx() ctx: RequestContext): Promise<string | null> {
    const content = (await loadComposer(ctx, eventId))(id);
    return content ? problemOfSheet(content) : null;
  }
}
