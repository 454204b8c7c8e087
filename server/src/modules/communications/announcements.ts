import { Field, ID, ObjectType } from 'type-graphql';
import { Any, IsNull } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { fetchPage, type Page, type PageArgs } from '../../kernel/paging.js';
import { isId } from '../../kernel/validation.js';
import { Communication, CommunicationRecipient } from './communication.entity.js';

@ObjectType()
export class Announcement {
  @Field(() => ID) id!: string;
  @Field(() => String) subject!: string;
  @Field(() => String) content!: string;
  @Field(() => Boolean) isUrgent!: boolean;
  @Field(() => Date) createdAt!: Date;
  @Field(() => Boolean) isRead!: boolean;
  userId!: string;
  senderId!: string;
  eventId!: string | null;
}

function unreadRows(ctx: Context): { userId: string; readAt: ReturnType<typeof IsNull> } {
  return { userId: ctx.requireViewer().id, readAt: IsNull() };
}

export async function listAnnouncements(ctx: Context, paging: PageArgs): Promise<Page<Announcement>> {
  const userId = ctx.requireViewer().id;
  const received = ctx.db
    .createQueryBuilder(Communication, 'communication')
    .where(
      'communication.id IN (SELECT communication_id FROM communication_recipients WHERE user_id = :userId)',
      { userId },
    )
    .orderBy('communication.createdAt', 'DESC');
  const { items, total } = await fetchPage(received, paging);
  const unread = await ctx.db.findBy(CommunicationRecipient, unreadRows(ctx));
  const unreadIds = new Set(unread.map(({ communicationId }) => communicationId));
  return { items: items.map((item) => ({ ...item, userId, isRead: !unreadIds.has(item.id) })), total };
}

export function countUnreadAnnouncements(ctx: Context): Promise<number> {
  return ctx.db.countBy(CommunicationRecipient, unreadRows(ctx));
}

export async function markAnnouncementsRead(ctx: Context, ids?: string[] | null): Promise<void> {
  const rows = ids ? { ...unreadRows(ctx), communicationId: Any(ids.filter(isId)) } : unreadRows(ctx);
  await ctx.db.update(CommunicationRecipient, rows, { readAt: ctx.now });
}
