import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { listLoader, loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { storyVisibleTo } from '../story.policy.js';
import { publishSheets, withdrawSheets } from './publish-sheets.js';
import { cancelSheetRelease, scheduleSheets } from './schedule-sheets.js';
import { SheetRelease } from './sheet-release.entity.js';
import { type SheetStage, SheetStageEnum } from './sheet.entity.js';
import { CastMember, loadWhoIsWho, mayReadWhoIsWho, setWhoIsWhoOpen } from './who-is-who.js';

const loadReleases = listLoader(
  (ctx, eventIds) =>
    ctx.db
      .createQueryBuilder(SheetRelease, 'release')
      .where('release.eventId = ANY(:eventIds)', { eventIds })
      .andWhere(storyVisibleTo(ctx.viewer, 'release'))
      .orderBy('release.at')
      .addOrderBy('release.id')
      .getMany(),
  ({ eventId }) => eventId,
);

@ArgsType()
class SelectionArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => [ID], { nullable: true }) characterIds?: string[] | null;
  @Field(() => SheetStageEnum, { defaultValue: 'FULL' }) stage!: SheetStage;
}

@Resolver(() => GameEvent)
export class PublishingResolver {
  @Mutation(() => GameEvent)
  publishSheets(
    @Ctx() ctx: RequestContext,
    @Args(() => SelectionArgs) args: SelectionArgs,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => publishSheets(tx, args.eventId, args));
  }

  @Mutation(() => GameEvent)
  scheduleSheets(
    @Ctx() ctx: RequestContext,
    @Args(() => SelectionArgs) args: SelectionArgs,
    @Arg('at', () => Date) at: Date,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => scheduleSheets(tx, args.eventId, at, args));
  }

  @Mutation(() => GameEvent)
  cancelSheetRelease(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => cancelSheetRelease(tx, id));
  }

  @Mutation(() => GameEvent)
  withdrawSheets(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('characterIds', () => [ID]) characterIds: string[],
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => withdrawSheets(tx, eventId, characterIds));
  }

  @Mutation(() => GameEvent)
  setWhoIsWhoOpen(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('isOpen', () => Boolean) isOpen: boolean,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => setWhoIsWhoOpen(tx, eventId, isOpen));
  }

  @FieldResolver(() => [SheetRelease], { nullable: true })
  sheetReleases(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<SheetRelease[]> {
    return loadReleases(ctx, id);
  }

  @FieldResolver(() => [CastMember], { nullable: true })
  whoIsWho(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<CastMember[]> {
    return loadWhoIsWho(ctx, id);
  }

  @FieldResolver(() => Boolean)
  viewerCanReadWhoIsWho(@Root() event: GameEvent, @Ctx() { viewer }: RequestContext): boolean {
    return mayReadWhoIsWho(viewer, event);
  }
}

@Resolver(() => SheetRelease)
export class SheetReleaseResolver {
  @FieldResolver(() => [Character], { nullable: true })
  async characters(
    @Root() { characterIds }: SheetRelease,
    @Ctx() ctx: RequestContext,
  ): Promise<Character[] | null> {
    return characterIds && loadAll(characterIds, (id) => loadCharacter(ctx, id));
  }
}
