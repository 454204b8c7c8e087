import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import { listLoader } from '../../../kernel/loaders.js';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { replyToContactMessage, setContactMessageClosed } from './answer-contact-message.js';
import { ContactMessage, ContactReply, ContactStatusEnum } from './contact-message.entity.js';

const ContactMessagePage = pageType('ContactMessagePage', ContactMessage);

const loadReplies = listLoader(
  (ctx, ids) => ctx.db.find(ContactReply, { where: { messageId: Any(ids) }, order: { position: 'ASC' } }),
  (reply) => reply.messageId,
);

@Resolver(() => ContactMessage)
export class ContactInboxResolver {
  @Query(() => ContactMessagePage)
  contactMessages(
    @Ctx() ctx: RequestContext,
    @Arg('status', () => ContactStatusEnum, { defaultValue: 'OPEN' }) status: ContactMessage['status'],
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<ContactMessage>> {
    const query = ctx.db.createQueryBuilder(ContactMessage, 'message').where({ status });
    return fetchPage(query.orderBy('message.createdAt', status === 'OPEN' ? 'ASC' : 'DESC'), paging);
  }

  @Mutation(() => ContactMessage)
  replyToContactMessage(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('content', () => String) content: string,
  ): Promise<ContactMessage> {
    return ctx.transaction((tx) => replyToContactMessage(tx, id, content));
  }

  @Mutation(() => ContactMessage)
  setContactMessageClosed(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('isClosed', () => Boolean) isClosed: boolean,
  ): Promise<ContactMessage> {
    return ctx.transaction((tx) => setContactMessageClosed(tx, id, isClosed));
  }

  @FieldResolver(() => User, { nullable: true })
  async user(@Root() { userId }: ContactMessage, @Ctx() ctx: RequestContext): Promise<User | null> {
    return userId ? loadUser(ctx, userId) : null;
  }

  @FieldResolver(() => [ContactReply])
  replies(@Root() { id }: ContactMessage, @Ctx() ctx: RequestContext): Promise<ContactReply[]> {
    return loadReplies(ctx, id);
  }
}

@Resolver(() => ContactReply)
export class ContactReplyResolver {
  @FieldResolver(() => User)
  author(@Root() { authorId }: ContactReply, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, authorId);
  }
}
