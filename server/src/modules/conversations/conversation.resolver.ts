import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { fetchPage, type Page, PageArgs, pageType } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { integerBetween, parseInput } from '../../kernel/validation.js';
import { loadUser, User } from '../accounts/index.js';
import { GameEvent, loadEvent } from '../events/index.js';
import { ownUnreadCounts, UnreadCounts } from '../inbox/index.js';
import { loadContactState } from '../people/index.js';
import { Conversation, ConversationMessage, correspondentIdOf } from './conversation.entity.js';
import { ownConversations } from './conversation.policy.js';
import {
  findConversation,
  loadIfUnread,
  loadLastMessages,
  markRead,
  requireConversation,
  unreadConversations,
} from './read-conversations.js';
import { reply, writeToContact, writeToTeam } from './write-message.js';

const ConversationPage = pageType('ConversationPage', Conversation);
const tailSchema = z.object({ limit: integerBetween('Le nombre de messages', 1, 500) });

@Resolver(() => UnreadCounts)
export class ConversationOperationsResolver {
  @Query(() => ConversationPage)
  conversations(
    @Ctx() ctx: RequestContext,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<Conversation>> {
    return fetchPage(ownConversations(ctx).orderBy('conversation.lastMessageAt', 'DESC'), paging);
  }

  @Query(() => Conversation, { nullable: true })
  conversation(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Conversation | null> {
    return findConversation(ctx, id);
  }

  @Mutation(() => Conversation)
  writeToContact(
    @Ctx() ctx: RequestContext,
    @Arg('userId', () => ID) userId: string,
    @Arg('content', () => String) content: string,
  ): Promise<Conversation> {
    return ctx.transaction((tx) => writeToContact(tx, userId, content));
  }

  @Mutation(() => Conversation)
  writeToTeam(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('content', () => String) content: string,
  ): Promise<Conversation> {
    return ctx.transaction((tx) => writeToTeam(tx, eventId, content));
  }

  @Mutation(() => Conversation)
  reply(
    @Ctx() ctx: RequestContext,
    @Arg('conversationId', () => ID) conversationId: string,
    @Arg('content', () => String) content: string,
  ): Promise<Conversation> {
    return ctx.transaction((tx) => reply(tx, conversationId, content));
  }

  @Mutation(() => UnreadCounts)
  async markConversationRead(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
  ): Promise<UnreadCounts> {
    await markRead(ctx, await requireConversation(ctx, id));
    return ownUnreadCounts(ctx);
  }

  @FieldResolver(() => Int, { name: 'conversations' })
  unreadConversations(@Ctx() ctx: RequestContext): Promise<number> {
    return unreadConversations(ctx).getCount();
  }
}

@Resolver(() => Conversation)
export class ConversationResolver {
  @FieldResolver(() => User, { nullable: true })
  async correspondent(@Root() conversation: Conversation, @Ctx() ctx: RequestContext): Promise<User | null> {
    const id = correspondentIdOf(conversation, ctx.requireViewer().id);
    return id === null ? null : loadUser(ctx, id);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  async event(@Root() { eventId }: Conversation, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return eventId === null ? null : loadEvent(ctx, eventId);
  }

  @FieldResolver(() => ConversationMessage, { nullable: true })
  async lastMessage(
    @Root() conversation: Conversation,
    @Ctx() ctx: RequestContext,
  ): Promise<ConversationMessage | undefined> {
    return (await loadLastMessages(ctx, conversation, 1)).at(-1);
  }

  @FieldResolver(() => [ConversationMessage])
  messages(
    @Root() conversation: Conversation,
    @Ctx() ctx: RequestContext,
    @Arg('limit', () => Int, { defaultValue: 50 }) limit: number,
  ): Promise<ConversationMessage[]> {
    return loadLastMessages(ctx, conversation, parseInput(tailSchema, { limit }).limit);
  }

  @FieldResolver(() => Boolean)
  async isUnread(@Root() conversation: Conversation, @Ctx() ctx: RequestContext): Promise<boolean> {
    return (await loadIfUnread(ctx, conversation.id)) !== null;
  }

  @FieldResolver(() => Boolean)
  async canReply(@Root() conversation: Conversation, @Ctx() ctx: RequestContext): Promise<boolean> {
    if (conversation.eventId !== null) return (await loadEvent(ctx, conversation.eventId)) !== null;
    const id = correspondentIdOf(conversation, ctx.requireViewer().id);
    return id !== null && (await loadContactState(ctx, id)) === 'CONTACT';
  }
}

@Resolver(() => ConversationMessage)
export class ConversationMessageResolver {
  @FieldResolver(() => User)
  author(@Root() message: ConversationMessage, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, message.authorId);
  }

  @FieldResolver(() => Boolean)
  isMine(@Root() message: ConversationMessage, @Ctx() ctx: RequestContext): boolean {
    return message.authorId === ctx.viewer?.id;
  }
}
