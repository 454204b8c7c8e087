import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { listLoader, rowLoader } from '../../kernel/loaders.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { isId } from '../../kernel/validation.js';
import { type Conversation, type ConversationMessage, ConversationRead } from './conversation.entity.js';
import { ownConversations } from './conversation.policy.js';

export async function findConversation(ctx: Context, id: string): Promise<Conversation | null> {
  return isId(id) ? ownConversations(ctx).andWhere({ id }).getOne() : null;
}

export async function requireConversation(ctx: Context, id: string): Promise<Conversation> {
  const conversation = await findConversation(ctx, id);
  if (!conversation) throw new Refusal('NOT_FOUND', 'Conversation non trouvée');
  return conversation;
}

export async function markRead(ctx: Context, { id, messageCount }: Conversation): Promise<void> {
  const read = { userId: ctx.requireViewer().id, conversationId: id, readCount: messageCount };
  await ctx.db.upsert(ConversationRead, read, ['userId', 'conversationId']);
}

export function unreadConversations(ctx: Context): SelectQueryBuilder<Conversation> {
  return ownConversations(ctx).andWhere(`conversation.messageCount > coalesce(
    (SELECT read_count FROM conversation_reads WHERE user_id = :viewerId AND conversation_id = conversation.id ), 0)`);
}

export const loadIfUnread = rowLoader(
  (ctx, ids) => unreadConversations(ctx).andWhere('conversation.id = ANY(:ids)', { ids }).getMany(),
  (conversation) => conversation.id,
);

/** Keyed by `conversation id/number to start after`. The conversation came through its policy. */
const loadTail = listLoader(
  (ctx, keys) =>
    ctx.db.query<(ConversationMessage & { key: string })[]>(
      `SELECT key, id, content, author_id AS "authorId", created_at AS "createdAt"
       FROM unnest($1::text[]) key JOIN conversation_messages
         ON conversation_id = split_part(key, '/', 1)::uuid AND number > split_part(key, '/', 2)::integer
       ORDER BY number`,
      [keys],
    ),
  (message) => message.key,
);

export function loadLastMessages(
  ctx: RequestContext,
  { id, messageCount }: Conversation,
  limit: number,
): Promise<ConversationMessage[]> {
  return loadTail(ctx, `${id}/${messageCount - limit}`);
}
