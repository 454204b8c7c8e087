import { Field, ID, ObjectType } from 'type-graphql';
import { Column, DeleteDateColumn, type EntityTarget, PrimaryColumn } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { requireRoom } from '../../kernel/limits.js';
import { findOrRefuse, newId } from '../../kernel/rows.js';
import { lockEvent } from '../events/index.js';

/** What characters and intrigues share. A deleted row is kept, and TypeORM leaves it out of every read. */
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

  /** Locks the event, and returns the columns of a new item at the end of its list. */
  async append(tx: Transaction, eventId: string): Promise<Omit<StoryItem, 'deletedAt'>> {
    await lockEvent(tx, eventId);
    const list = await tx.db
      .createQueryBuilder(this.entity, 'item')
      .select('count(*)', 'count')
      .addSelect('max(item.position)', 'last')
      .where('item.eventId = :eventId', { eventId })
      .getRawOne<{ count: number; last: number | null }>();
    requireRoom(list?.count ?? 0, this.limitPerEvent, this.wording.plural);
    return { id: newId(), eventId, position: (list?.last ?? 0) + 1, createdAt: tx.now };
  }
}
