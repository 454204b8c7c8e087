import { Field, ID, ObjectType } from 'type-graphql';
import { Column, DeleteDateColumn, type EntityTarget, PrimaryColumn } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { requireRoom } from '../../kernel/limits.js';
import { findOrRefuse, newId } from '../../kernel/rows.js';
import { lockEvent } from '../events/index.js';

/** What the items of a story share. A deleted row is kept, and TypeORM leaves it out of every read. */
@ObjectType()
export abstract class StoryItem {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') position!: number;
  @Column('timestamptz') createdAt!: Date;
  @DeleteDateColumn({ type: 'timestamptz' }) deletedAt!: Date | null;
}

/** The storage steps that writing any kind of story item goes through. */
export class StoryItems<Item extends StoryItem> {
  constructor(
    private readonly entity: EntityTarget<Item>,
    private readonly wording: { notFound: string; plural: string },
    private readonly limitPerEvent: number,
  ) {}

  find(ctx: Context, id: string): Promise<Item> {
    return findOrRefuse(ctx.db, this.entity, id, this.wording.notFound);
  }

  /** Locks its event, then reads it again: it may have changed during the wait. */
  async lock(tx: Transaction, id: string): Promise<Item> {
    await lockEvent(tx, (await this.find(tx, id)).eventId);
    return this.find(tx, id);
  }

  /** Deleted or not. */
  findAny(ctx: Context, id: string): Promise<Item> {
    return findOrRefuse(ctx.db, this.entity, id, this.wording.notFound, { withDeleted: true });
  }

  /** Locks the event, and returns the columns of a new item at the end of its list. */
  async append(tx: Transaction, eventId: string): Promise<Omit<StoryItem, 'deletedAt'>> {
    await lockEvent(tx, eventId);
    return { id: newId(), eventId, position: await this.nextPosition(tx, eventId), createdAt: tx.now };
  }

  /** Locks the event, and puts a deleted item back in its place. Returns it as it was found. */
  async restore(tx: Transaction, id: string): Promise<Item> {
    const { id: eventId } = await lockEvent(tx, (await this.findAny(tx, id)).eventId);
    const item = await this.findAny(tx, id);
    if (!item.deletedAt) return item;
    await this.nextPosition(tx, eventId);
    await tx.db.restore(this.entity, id);
    return item;
  }

  /** Refuses when the list is full. A deleted item keeps its position, in case it comes back. */
  private async nextPosition(tx: Transaction, eventId: string): Promise<number> {
    const list = await tx.db
      .createQueryBuilder(this.entity, 'item')
      .withDeleted()
      .select('count(*) FILTER (WHERE item.deleted_at IS NULL)', 'count')
      .addSelect('max(item.position)', 'last')
      .where('item.eventId = :eventId', { eventId })
      .getRawOne<{ count: number; last: number | null }>();
    requireRoom(list?.count ?? 0, this.limitPerEvent, this.wording.plural);
    return (list?.last ?? 0) + 1;
  }
}
