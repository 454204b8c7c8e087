import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { displayNameOf, loadUser, User } from '../../accounts/index.js';
import { GameEvent, requireEvent } from '../../events/index.js';
import { loadRegistration } from '../../registrations/index.js';
import { storyVisibleTo } from '../story.policy.js';
import { GameLogEntry } from './log-entry.entity.js';
import { addNote, deleteNote, mayDelete } from './notes.js';

const GameLogPage = pageType('GameLogPage', GameLogEntry);

@ObjectType()
class GameLogRecipient {
  @Field(() => String) characterName!: string;
  @Field(() => [String]) playerNames!: string[];
}

async function loadPlayerName(ctx: RequestContext, registrationId: string): Promise<string | null> {
  const registration = await loadRegistration(ctx, registrationId);
  const player = registration && (await loadUser(ctx, registration.userId));
  return player && displayNameOf(player);
}

@Resolver(() => GameLogEntry)
export class GameLogResolver {
  @Query(() => GameLogPage)
  async gameLog(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) id: string,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<GameLogEntry>> {
    const { id: eventId } = await requireEvent(ctx, id);
    const entries = ctx.db
      .createQueryBuilder(GameLogEntry, 'entry')
      .where({ eventId })
      .andWhere(storyVisibleTo(ctx.viewer, 'entry'))
      .orderBy('entry.position', 'DESC');
    return fetchPage(entries, paging);
  }

  @Mutation(() => GameLogEntry)
  addGameNote(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('text', () => String) text: string,
    @Arg('id', () => ID, { nullable: true }) id?: string | null,
  ): Promise<GameLogEntry> {
    return ctx.transaction((tx) => addNote(tx, eventId, { text, id }));
  }

  @Mutation(() => GameEvent)
  deleteGameNote(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => deleteNote(tx, id));
  }

  @FieldResolver(() => User)
  author(@Root() { authorId }: GameLogEntry, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, authorId);
  }

  @FieldResolver(() => [GameLogRecipient])
  recipients(@Root() { recipients }: GameLogEntry, @Ctx() ctx: RequestContext): Promise<GameLogRecipient[]> {
    return loadAll(recipients, async ({ characterName, registrationIds }) => ({
      characterName,
      playerNames: await loadAll(registrationIds, (id) => loadPlayerName(ctx, id)),
    }));
  }

  @FieldResolver(() => Boolean)
  viewerCanDelete(@Root() entry: GameLogEntry, @Ctx() ctx: RequestContext): boolean {
    return mayDelete(ctx, entry);
  }
}
