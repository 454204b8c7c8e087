import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { loadUser, User } from '../../accounts/index.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { AiEngine, engineOf } from '../engine.js';
import { readAiSettings } from '../settings/read-settings.js';
import { AiCredits, readCredits } from './credits.js';
import { Generation, type GenerationOutcome, GenerationOutcomeEnum, ModelCall } from './generation.entity.js';
import { loadCalls, visibleGenerations } from './read-generations.js';

const HISTORY_LENGTH = 50;

const GenerationPage = pageType('GenerationPage', Generation);

@ArgsType()
class GenerationsArgs extends PageArgs {
  @Field(() => GenerationOutcomeEnum, { nullable: true }) outcome?: GenerationOutcome | null;
}

@Resolver(() => Generation)
export class GenerationResolver {
  @Query(() => AiCredits)
  async myAiCredits(@Ctx() ctx: RequestContext): Promise<AiCredits> {
    return readCredits(ctx, await readAiSettings(ctx));
  }

  @Query(() => [Generation])
  myGenerations(@Ctx() ctx: RequestContext): Promise<Generation[]> {
    return visibleGenerations(ctx)
      .andWhere({ userId: ctx.requireViewer().id })
      .limit(HISTORY_LENGTH)
      .getMany();
  }

  @Query(() => Generation, { nullable: true })
  async generation(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Generation | null> {
    return isId(id) ? visibleGenerations(ctx).andWhere({ id }).getOne() : null;
  }

  @Query(() => GenerationPage)
  generations(
    @Ctx() ctx: RequestContext,
    @Args(() => GenerationsArgs) { outcome, ...page }: GenerationsArgs,
  ): Promise<Page<Generation>> {
    const query = visibleGenerations(ctx);
    return fetchPage(outcome ? query.andWhere({ outcome }) : query, page);
  }

  @FieldResolver(() => AiEngine)
  engine(@Root() generation: Generation): AiEngine {
    return engineOf(generation);
  }

  @FieldResolver(() => User)
  user(@Root() { userId }: Generation, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, userId);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  async event(@Root() { eventId }: Generation, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return eventId === null ? null : loadEvent(ctx, eventId);
  }

  @FieldResolver(() => [ModelCall], { nullable: true })
  calls(@Root() { id }: Generation, @Ctx() ctx: RequestContext): Promise<ModelCall[]> {
    return loadCalls(ctx, id);
  }
}
