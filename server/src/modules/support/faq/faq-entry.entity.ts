import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An added entry, or what replaces a built-in one. Those left alone follow the product's upgrades. */
@Entity('faq_entries')
@ObjectType()
export class FaqEntry {
  @PrimaryColumn('text') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position?: number;
  @Column('text') @Field(() => String) question!: string;
  @Column('text') @Field(() => String) answer!: string;
  @Column('text') @Field(() => String) category!: string;
  @Column('text', { array: true }) @Field(() => [String]) tags!: string[];
  @Column('boolean') isRemoved?: boolean;
}
