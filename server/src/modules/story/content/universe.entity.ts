import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export const UNIVERSE_TEXTS = ['context', 'atmosphere', 'worldbuilding', 'ambiance'] as const;

/** The row exists from the first time that it is written. */
@Entity('universes')
@ObjectType()
export class Universe {
  @PrimaryColumn('uuid') eventId!: string;
  @Column('boolean') isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
  @Column('text', { nullable: true }) context!: string | null;
  @Column('text', { nullable: true }) atmosphere!: string | null;
  @Column('text', { nullable: true }) worldbuilding!: string | null;
  @Column('text', { nullable: true }) ambiance!: string | null;
}
