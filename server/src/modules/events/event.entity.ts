import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, type ColumnOptions, DeleteDateColumn, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';

export const EventStatusEnum = graphqlEnum('EventStatus', ['PLANNED', 'CONFIRMED', 'COMPLETED', 'CANCELLED']);
export type EventStatus = keyof typeof EventStatusEnum;

export const VisibilityEnum = graphqlEnum('Visibility', ['PUBLIC', 'RESTRICTED', 'PRIVATE']);
export type Visibility = keyof typeof VisibilityEnum;

export const LevelEnum = graphqlEnum('Level', [
  'BEGINNER',
  'INTERMEDIATE',
  'ADVANCED',
  'CONFIRMED',
  'EXPERT',
]);
export type Level = keyof typeof LevelEnum;

export const RegistrationModeEnum = graphqlEnum('RegistrationMode', ['FIRST_COME', 'SELECTION', 'LOTTERY']);
export type RegistrationMode = keyof typeof RegistrationModeEnum;

const KEPT_BY_DATABASE: ColumnOptions = { insert: false, update: false };

@Entity('events')
@ObjectType('Event')
export class GameEvent {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') ownerId!: string;
  /** Whose monthly quota it used, whoever owns it later. */
  @Column('uuid') creatorId!: string;
  @Column('text') @Field(() => String) title!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) location!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) theme!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) specialRequirements!:
    string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) equipmentProvided!:
    string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) cancellationPolicy!:
    string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) cancellationMessage!:
    string | null;
  @Column('integer') @Field(() => Int) freeCancellationHours!: number;
  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true })
  registrationDeadline!: Date | null;
  @Column('uuid', { nullable: true }) coverId!: string | null;
  @Column('uuid', { nullable: true }) coverThumbnailId!: string | null;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) eventDate!: Date | null;
  @Column('text') @Field(() => String) timeZone!: string;
  @Column('integer') @Field(() => Int) durationHours!: number;
  @Column('timestamptz', { nullable: true, ...KEPT_BY_DATABASE })
  @Field(() => Date, { nullable: true })
  endsAt!: Date | null;
  @Column('text') @Field(() => LevelEnum) difficulty!: Level;
  @Column('text', { array: true }) @Field(() => [String]) tags!: string[];
  @Column('text') @Field(() => EventStatusEnum) status!: EventStatus;
  @Column('text') @Field(() => VisibilityEnum) visibility!: Visibility;
  /** An admin's. While it is set, a constraint keeps the event private. */
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) hiddenReason!: string | null;
  @Column('text', { nullable: true }) visibilityBeforeHiding!: Visibility | null;
  @Column('integer') @Field(() => Int) priceCents!: number;
  /** With tiers, these two are their range. */
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) highestPriceCents!:
    number | null;
  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true })
  registrationOpensAt!: Date | null;
  @Column('text') @Field(() => RegistrationModeEnum) registrationMode!: RegistrationMode;
  @Column('boolean') @Field(() => Boolean) hasWaitingList!: boolean;
  @Column('boolean') @Field(() => Boolean) offersPaused!: boolean;
  @Column('boolean') @Field(() => Boolean) isWhoIsWhoOpen!: boolean;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) minimumAge!: number | null;
  @Column('text', { array: true }) @Field(() => [String]) contentWarnings!: string[];
  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true })
  changesDeadline!: Date | null;
  @Column('integer') @Field(() => Int) sensitiveRetentionDays!: number;
  @Column('integer') @Field(() => Int) minParticipants!: number;
  @Column('integer') @Field(() => Int) maxParticipants!: number;
  /** Confirmed registrations, plus the pending ones that hold a seat. */
  @Column('integer', KEPT_BY_DATABASE) heldSeats!: number;
  @Column('integer', KEPT_BY_DATABASE) @Field(() => Int) currentParticipants!: number;
  @Column('integer') @Field(() => Int) version!: number;
  @Column('integer') @Field(() => Int) revision!: number;
  @Column('timestamptz') createdAt!: Date;
  /** TypeORM leaves a deleted event out of every read. */
  @DeleteDateColumn({ type: 'timestamptz' }) deletedAt!: Date | null;
  @Column('boolean') isPurged!: boolean;
  /** Set when it is deleted with payments. */
  @Column('boolean') isArchived!: boolean;
}
