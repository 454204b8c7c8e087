import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One signed-in browser. Deleting the row ends its access and refresh tokens at once. */
@Entity('sessions')
@ObjectType('ActiveSession')
export class Session {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') userId!: string;
  @Column('text') @Field(() => String) device!: string;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
  @Column('timestamptz') @Field(() => Date) lastUsedAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}

/** Used tokens are kept as long as their session, to recognise a stolen one. */
@Entity('refresh_tokens')
export class RefreshToken {
  @PrimaryColumn('text') hash!: string;
  @Column('uuid') sessionId!: string;
  @Column('timestamptz', { nullable: true }) usedAt!: Date | null;
}
