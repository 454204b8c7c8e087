import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type Registration, RegistrationStatusEnum } from '../../registrations/index.js';
import type { DataArea } from '../rights.js';

export const SegmentFlagEnum = graphqlEnum('SegmentFlag', [
  'AMOUNT_DUE',
  'UNANSWERED',
  'GUARDIAN_CONSENT_MISSING',
  'SHEET_UNREAD',
  'NOT_CHECKED_IN',
]);
export type SegmentFlag = keyof typeof SegmentFlagEnum;

@ObjectType()
export class Segment {
  @Field(() => [RegistrationStatusEnum]) statuses!: Registration['status'][];
  @Field(() => [ID]) tierIds!: string[];
  @Field(() => [ID]) factionIds!: string[];
  @Field(() => [ID]) requirementIds!: string[];
  @Field(() => [SegmentFlagEnum]) flags!: SegmentFlag[];
}

@InputType()
export class SegmentInput {
  @Field(() => [RegistrationStatusEnum], { nullable: true }) statuses?: Registration['status'][] | null;
  @Field(() => [ID], { nullable: true }) tierIds?: string[] | null;
  @Field(() => [ID], { nullable: true }) factionIds?: string[] | null;
  @Field(() => [ID], { nullable: true }) requirementIds?: string[] | null;
  @Field(() => [SegmentFlagEnum], { nullable: true }) flags?: SegmentFlag[] | null;
}

/** The other flags read what the whole team sees. */
export const FLAG_AREAS: Partial<Record<SegmentFlag, DataArea>> = {
  AMOUNT_DUE: 'MONEY',
  SHEET_UNREAD: 'STORY',
};

export function segmentOf({ statuses, tierIds, factionIds, requirementIds, flags }: SegmentInput): Segment {
  const once = <Item>(items: Item[] | null | undefined): Item[] => [...new Set(items)];
  return {
    statuses: statuses?.length ? once(statuses) : ['CONFIRMED'],
    tierIds: once(tierIds),
    factionIds: once(factionIds),
    requirementIds: once(requirementIds),
    flags: once(flags),
  };
}

export function areasOf(segment: Segment | null): DataArea[] {
  const areas = segment?.flags.flatMap((flag) => FLAG_AREAS[flag] ?? []) ?? [];
  if (segment?.factionIds.length) areas.push('STORY');
  if (segment?.requirementIds.length) areas.push('PARTICIPANTS');
  return areas;
}
