import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

export const PhaseTypeEnum = graphqlEnum('PhaseType', [
  'PREPARATION',
  'BRIEFING',
  'GAMEPLAY',
  'BREAK',
  'CLIMAX',
  'DEBRIEF',
]);
export type PhaseType = keyof typeof PhaseTypeEnum;

@Entity('game_phases')
@ObjectType()
export class GamePhase extends StoryItem {
  @Column('text') @Field(() => String) title!: string;
  @Column('text') @Field(() => PhaseTypeEnum) type!: PhaseType;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('integer') @Field(() => Int) day!: number;
  @Column('text') @Field(() => String) startTime!: string;
  @Column('integer') @Field(() => Int) durationMinutes!: number;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) brief!: string | null;
  /** Registrations that play one of its PNJ, and are not needed in it. */
  @Column('uuid', { array: true }) excusedIds!: string[];
  @Column('boolean') @Field(() => Boolean) isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

/** A character in a phase. */
@Entity('appearances')
export class Appearance {
  @PrimaryColumn('uuid') phaseId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('uuid') eventId!: string;
}

export const phases = new StoryItems(GamePhase, {
  noun: 'phase',
  notFound: 'Phase non trouvée',
  plural: 'phases',
  limit: LIMITS.phasesPerEvent,
  texts: ['description', 'brief'],
});
