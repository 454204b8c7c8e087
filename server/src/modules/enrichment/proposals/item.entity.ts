import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Draft, Kind, Values } from '../game/rows.js';

/** A row comes after those that it points to. */
export const KINDS = [
  'EVENT',
  'UNIVERSE',
  'FACTION',
  'CHARACTER',
  'MEMBERSHIP',
  'RELATIONSHIP',
  'INTRIGUE',
  'PART',
  'ENTRY',
  'PHASE',
  'APPEARANCE',
  'TEMPLATE',
  'REMINDER',
] as const satisfies Kind[];

export const ItemKindEnum = graphqlEnum('ProposalItemKind', KINDS);
export const ItemStateEnum = graphqlEnum('ProposalItemState', ['PENDING', 'ACCEPTED', 'REJECTED']);
export type ItemState = keyof typeof ItemStateEnum;

/** One row that a proposal adds or changes. */
@Entity('proposal_items')
export class Item {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') eventId!: string;
  @Column('uuid') proposalId!: string;
  @Column('text') kind!: Kind;
  @Column('text') key!: string;
  @Column('text') state!: ItemState;
  @Column('jsonb') proposed!: Values;
  /** The same fields as the writer saw them. Null for a new row. */
  @Column('jsonb', { nullable: true }) before!: Values | null;
  /** The same fields as they were written into the story, while it is accepted. */
  @Column('jsonb', { nullable: true }) applied!: Values | null;
  @Column('boolean') isGenerated!: boolean;
  @Column('integer') version!: number;
}

export function draftOf({ kind, key, proposed }: Item): Draft {
  return { kind, key, values: proposed };
}

export function inKindOrder(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
