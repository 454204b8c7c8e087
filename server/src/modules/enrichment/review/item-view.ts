import { Field, ID, Int, ObjectType } from 'type-graphql';
import { describeSubject, type Stage, StageEnum } from '../game/describe-subject.js';
import { FieldFormatEnum, type FieldSpec, textsOfValue } from '../game/fields.js';
import { rowOf } from '../game/game.js';
import type { Kind } from '../game/rows.js';
import { type Item, ItemKindEnum, type ItemState, ItemStateEnum } from '../proposals/item.entity.js';
import type { Run } from '../proposals/run.entity.js';
import { reviewedFields, rewrittenFields } from './item-fields.js';
import type { Review } from './review.js';

@ObjectType()
class ProposalChoice {
  @Field(() => String) value!: string;
  @Field(() => String) label!: string;
}

@ObjectType()
class ProposalField {
  @Field(() => String) name!: string;
  @Field(() => String) label!: string;
  @Field(() => FieldFormatEnum) format!: FieldSpec['format'];
  @Field(() => Boolean) isPublic!: boolean;
  @Field(() => [String]) proposed!: string[];
  @Field(() => [String], { nullable: true }) current!: string[] | null;
  @Field(() => [ProposalChoice]) choices!: ProposalChoice[];
}

@ObjectType()
export class ProposalItem {
  eventId!: string;
  @Field(() => ID) id!: string;
  @Field(() => Int) version!: number;
  @Field(() => ItemKindEnum) kind!: Kind;
  @Field(() => StageEnum) stage!: Stage;
  @Field(() => ItemStateEnum) state!: ItemState;
  @Field(() => String) label!: string;
  @Field(() => String) title!: string;
  @Field(() => Boolean) isNew!: boolean;
  @Field(() => ID, { nullable: true }) parentId!: string | null;
  @Field(() => [ID]) requiredIds!: string[];
  @Field(() => [ProposalField]) fields!: ProposalField[];
  @Field(() => String, { nullable: true }) obstacle!: string | null;
  @Field(() => String, { nullable: true }) conflictKey!: string | null;
  @Field(() => String, { nullable: true }) path!: string | null;
  @Field(() => Boolean) canRewrite!: boolean;
  @Field(() => Boolean) isRewriting!: boolean;
  @Field(() => String, { nullable: true }) rewriteProblem!: string | null;
}

export function viewItem(review: Review, item: Item, runs: Run[]): ProposalItem {
  const { id, eventId, version, kind, state, proposed, before } = item;
  const row = { ...rowOf(review.game, item), ...proposed };
  const { parent, labels, path, ...described } = describeSubject(review.imagined, eventId, item, row);
  const current = before && (state === 'ACCEPTED' ? before : (review.currentOf(item) ?? before));
  const rewrite = runs.find(({ itemId }) => itemId === id);
  return {
    ...{ id, eventId, version, kind, state, ...described },
    isNew: before === null,
    parentId: (parent && review.creatorOf(parent)?.id) ?? null,
    requiredIds: review.requirementsOf(item).map((required) => required.id),
    fields: reviewedFields(review, item).map(({ choices = {}, ...spec }) => ({
      ...spec,
      label: labels?.[spec.name] ?? spec.label,
      proposed: textsOfValue(proposed[spec.name]),
      current: current && textsOfValue(current[spec.name]),
      choices: Object.entries(choices).map(([value, label]) => ({ value, label })),
    })),
    obstacle: review.obstacleOf(item),
    conflictKey: review.conflictKeyOf(item),
    path: rowOf(review.game, item) ? path : null,
    canRewrite: state === 'PENDING' && rewrittenFields(item, true).length > 0,
    isRewriting: rewrite?.status === 'RUNNING',
    rewriteProblem: rewrite?.status === 'FAILED' ? rewrite.problem : null,
  };
}

const STAGES = Object.keys(StageEnum);

export function viewItems(review: Review, runs: Run[]): ProposalItem[] {
  return review.items
    .map((item) => viewItem(review, item, runs))
    .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}
