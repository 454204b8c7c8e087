import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { type SheetStage, SheetStageEnum } from './sheet.entity.js';

/** A publication still to come. */
@Entity('sheet_releases')
@ObjectType()
export class SheetRelease {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('timestamptz') @Field(() => Date) at!: Date;
  @Column('text') @Field(() => SheetStageEnum) stage!: SheetStage;
  @Column('uuid', { array: true, nullable: true }) characterIds!: string[] | null;
  @Column('uuid') createdBy!: string;
  @Column('timestamptz') decidedAt!: Date;
}
