import { Field, ID, ObjectType } from 'type-graphql';
import { Any, type SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { fetchPage, type Page, type PageArgs } from '../../../kernel/paging.js';
import { isId } from '../../../kernel/validation.js';
import { Communication, type MessageFormat, MessageFormatEnum } from '../communication.entity.js';
import { Delivery } from '../deliveries/delivery.entity.js';
import { fillTexts } from '../variables/syntax.js';

@ObjectType()
export class Announcement {
  @Field(() => ID) id!: string;
  @Field(() => String) subject!: string;
  @Field(() => String) content!: string;
  @Field(() => MessageFormatEnum) format!: MessageFormat;
  @Field(() => String, { nullable: true }) signature!: string | null;
  @Field(() => String, { nullable: true }) senderName!: string | null;
  @Field(() => Boolean) isUrgent!: boolean;
  @Field(() => Date) createdAt!: Date;
  @Field(() => Boolean) isRead!: boolean;
  userId!: string;
  senderId!: string;
  eventId!: string | null;
}

/** A child's copy that says just what the viewer's own does. `copy` names the row. */
function isTwinOfOwn(copy: string): string {
  return `EXISTS (SELECT FROM communication_recipients own
    WHERE own.communication_id = ${copy}.communication_id AND own.user_id = :viewerId AND own.variables = ${copy}.variables)`;
}

/** The viewer's copies, and those of their children that tell something more. */
function received(ctx: Context): SelectQueryBuilder<Delivery> {
  const { id, wardIds } = ctx.requireViewer();
  return ctx.db
    .createQueryBuilder(Delivery, 'delivery')
    .where(
      `delivery.userId = ANY(:family) AND (delivery.userId = :viewerId OR NOT ${isTwinOfOwn('delivery')})`,
      {
        viewerId: id,
        family: [id, ...wardIds],
      },
    );
}

export async function listAnnouncements(ctx: Context, paging: PageArgs): Promise<Page<Announcement>> {
  const { items, total } = await fetchPage(received(ctx).orderBy('delivery.sentAt', 'DESC'), paging);
  const messages = await ctx.db.findBy(Communication, {
    id: Any(items.map(({ communicationId }) => communicationId)),
  });
  const announcements = items.flatMap(({ id, communicationId, userId, variables, sentAt, readAt }) => {
    const message = messages.find((one) => one.id === communicationId);
    if (!message) return [];
    return {
      ...message,
      ...fillTexts(message, variables),
      // One message can make several entries in a parent's inbox.
      id: userId === ctx.viewer?.id ? communicationId : id,
      userId,
      createdAt: sentAt,
      isRead: readAt !== null,
    };
  });
  return { items: announcements, total };
}

export function countUnreadAnnouncements(ctx: Context): Promise<number> {
  return received(ctx).andWhere('delivery.readAt IS NULL').getCount();
}

export async function markAnnouncementsRead(ctx: Context, ids?: string[] | null): Promise<void> {
  const { id, wardIds } = ctx.requireViewer();
  const isNamed = `(id = ANY(:ids) OR communication_id = ANY(:ids) AND ${isTwinOfOwn('communication_recipients')})`;
  await ctx.db
    .createQueryBuilder()
    .update(Delivery, { readAt: ctx.now })
    .where('user_id = ANY(:family) AND read_at IS NULL', { family: [id, ...wardIds] })
    .andWhere(ids ? isNamed : 'TRUE', { ids: ids?.filter(isId), viewerId: id })
    .execute();
}
