import { Field, ID, ObjectType } from 'type-graphql';
import { Column, DeleteDateColumn, type EntityTarget, PrimaryColumn } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { requireRoom } from '../../kernel/limits.js';
import { type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { rowsOfTeam } from '../../kernel/policy.js';
import { findOrRefuse, insertAll, newId } from '../../kernel/rows.js';
import { requireCurrentVersion } from '../../kernel/validation.js';
import type { Area } from '../../kernel/viewer.js';

import { type GameEvent, lockEvent, rereadEvent } from '../events/index.js';
import { journal, journalEdit } from './history/journal.js';
import { recordTexts } from './history/record-texts.js';
import { type Texts, textsOf } from './text/text-fields.js';

/** What the items of a story share. A deleted row is kept, and TypeORM leaves it out of every read. */
@ObjectType()
export abstract class StoryItem {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') position!: number;
  @Column('timestamptz') createdAt!: Date;
  @DeleteDateColumn({ type: 'timestamptz' }) deletedAt!: Date | null;
}

export type VersionedItem = StoryItem & { version: number };

interface Kind<Item> {
  /** In the journal. */
  noun: string;
  notFound: string;
  plural: string;
  limit: number;
  /** The fields whose history is kept. */
  texts?: readonly (keyof Item & string)[];
  area?: Area;
}

/** The steps that reading and writing any kind of story item go through. */
export class StoryItems<Item extends VersionedItem> {
  constructor(
    readonly entity: EntityTarget<Item>,
    private readonly kind: Kind<Item>,
  ) {}

  readonly scopeOfId: ScopeFinder = async ({ id }: { id: string }, ctx) =>
    scopeOfEventId(await this.find(ctx, id));

  /** Those of the three mutations named after its GraphQL type. */
  editingScopes(type: string): Record<string, ScopeFinder> {
    return {
      [`Mutation.create${type}`]: scopeOfEventId,
      [`Mutation.update${type}`]: this.scopeOfId,
      [`Mutation.delete${type}`]: this.scopeOfId,
    };
  }

  textsOf(item: Item): Texts {
    return textsOf(item, this.kind.texts ?? []);
  }

  /** For the team alone, in its order. */
  list(ctx: Context, column: keyof Item & string, keys: string[]): Promise<Item[]> {
    return ctx.db
      .createQueryBuilder(this.entity, 'item')
      .where(`item.${column} = ANY(:keys)`, { keys })
      .andWhere(rowsOfTeam(ctx.viewer, 'item', 'GAME_MASTER', this.kind.area ?? 'STORY'))
      .orderBy('item.position')
      .getMany();
  }

  find(ctx: Context, id: string): Promise<Item> {
    return findOrRefuse(ctx.db, this.entity, id, this.kind.notFound);
  }

  /** Locks its event, then reads it again: it may have changed during the wait. */
  async lock(tx: Transaction, id: string): Promise<Item> {
    await lockEvent(tx, (await this.find(tx, id)).eventId);
    return this.find(tx, id);
  }

  /** Locks the event, and returns the columns of a new item at the end of its list. */
  async append(tx: Transaction, eventId: string): Promise<Omit<StoryItem, 'deletedAt'>> {
    await lockEvent(tx, eventId);
    return { id: newId(), eventId, position: await this.nextPosition(tx, eventId), createdAt: tx.now };
  }

  /** Takes what `append` gave, with the item's own fields. */
  async insert(tx: Transaction, row: Omit<StoryItem, 'deletedAt'> & Partial<Item>): Promise<Item> {
    await tx.db.insert<VersionedItem>(this.entity, row);
    const item = await this.find(tx, row.id);
    await recordTexts(tx, item, new Map(), this.textsOf(item));
    await journal(tx, this.kind.noun, 'created', item);
    return item;
  }

  /** In bulk, so with no history or journal, as a copy is. Their event is locked. */
  async appendAll(tx: Transaction, eventId: string, rows: { id: string }[]): Promise<void> {
    const first = await this.nextPosition(tx, eventId, rows.length);
    await insertAll<VersionedItem>(
      tx.db,
      this.entity,
      rows.map((row, index) => ({ ...row, eventId, position: first + index, createdAt: tx.now })),
    );
  }

  /** Takes what `lock` gave. */
  async update(
    tx: Transaction,
    before: Item,
    changes: Partial<Item>,
    startedFrom?: number | null,
  ): Promise<Item> {
    requireCurrentVersion(before, startedFrom);
    await tx.db.update<VersionedItem>(this.entity, before.id, { ...changes, version: before.version + 1 });
    const item = await this.find(tx, before.id);
    await recordTexts(tx, item, this.textsOf(before), this.textsOf(item));
    await journalEdit(tx, this.kind.noun, item);
    return item;
  }

  async delete(tx: Transaction, id: string): Promise<GameEvent> {
    const item = await this.lock(tx, id);
    await tx.db.update<VersionedItem>(this.entity, id, { deletedAt: tx.now });
    await journal(tx, this.kind.noun, 'deleted', item);
    return rereadEvent(tx, item.eventId);
  }

  /** Puts a deleted item back in its place. Its event is locked. */
  async restore(tx: Transaction, item: StoryItem): Promise<void> {
    await this.nextPosition(tx, item.eventId);
    await tx.db.restore(this.entity, item.id);
    await journal(tx, this.kind.noun, 'restored', item);
  }

  /** Refuses when the list is full. A deleted item keeps its position, in case it comes back. */
  private async nextPosition(tx: Transaction, eventId: string, added = 1): Promise<number> {
    const list = await tx.db
      .createQueryBuilder(this.entity, 'item')
      .withDeleted()
      .select('count(*) FILTER (WHERE item.deleted_at IS NULL)', 'count')
      .addSelect('max(item.position)', 'last')
      .where('item.eventId = :eventId', { eventId })
      .getRawOne<{ count: number; last: number | null }>();
    requireRoom((list?.count ?? 0) + added - 1, this.kind.limit, this.kind.plural);
    return (list?.last ?? 0) + 1;
  }
}
