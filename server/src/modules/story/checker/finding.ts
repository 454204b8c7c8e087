import { hash } from 'node:crypto';
import { Field, ObjectType } from 'type-graphql';
import { Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

/** Gravest first. */
export const FindingKindEnum = graphqlEnum('FindingKind', [
  'BROKEN_MARK',
  'REPEATED_SECRET',
  'DELETED_MENTION',
  'HIDDEN_MENTION',
  'ONE_SIDED_RELATIONSHIP',
  'EMPTY_INTRIGUE_TEXT',
  'NO_READER',
  'NO_INTRIGUE',
  'NO_RELATIONSHIP',
  'UNPUBLISHED_CHANGES',
  'UNCAST',
]);
export type FindingKind = keyof typeof FindingKindEnum;

export interface Finding {
  key: string;
  kind: FindingKind;
  /** What tells it from the others of its kind: an item's id, then a field or a character, then the fault. */
  about: string[];
  message: string;
  path: string;
}

/** The key holds a digest of `about`, and so none of the story. */
export function finding(kind: FindingKind, about: string[], message: string, path: string): Finding {
  return { key: `${kind}:${hash('sha256', about.join('\n')).slice(0, 24)}`, kind, about, message, path };
}

@ObjectType()
export class StoryFinding {
  @Field(() => String) key!: string;
  @Field(() => FindingKindEnum) kind!: FindingKind;
  @Field(() => String) message!: string;
  @Field(() => String) path!: string;
  @Field(() => Boolean) isDismissed!: boolean;
  @Field(() => Boolean) isKindDismissed!: boolean;
  @Field(() => Boolean) isRepairable!: boolean;
}

@Entity('dismissed_findings')
export class DismissedFinding {
  @PrimaryColumn('uuid') eventId!: string;
  /** A finding's, or a kind. */
  @PrimaryColumn('text') key!: string;
}
