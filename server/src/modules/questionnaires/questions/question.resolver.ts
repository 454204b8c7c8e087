import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { rowLoader } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { deleteQuestion, moveQuestion, restoreQuestion } from './arrange-questions.js';
import { Question, QuestionInput } from './question.entity.js';
import { liveQuestions, loadQuestions } from './read-questions.js';
import { addStarterSet, type StarterSet, StarterSetEnum } from './starter-sets.js';
import { createQuestion, updateQuestion } from './write-question.js';

const loadAnswerCount = rowLoader(
  (ctx, ids) =>
    ctx.db.query<{ id: string; count: number }[]>(
      'SELECT question_id AS id, count(*) FROM answers WHERE question_id = ANY($1) GROUP BY 1',
      [ids],
    ),
  (row) => row.id,
);

@Resolver(() => Question)
export class QuestionResolver {
  @Mutation(() => GameEvent)
  createQuestion(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => QuestionInput) input: QuestionInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => createQuestion(tx, eventId, input));
  }

  @Mutation(() => GameEvent)
  updateQuestion(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => QuestionInput) input: QuestionInput,
    @Arg('version', () => Int, { nullable: true }) version?: number | null,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => updateQuestion(tx, id, input, version));
  }

  @Mutation(() => GameEvent)
  moveQuestion(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('index', () => Int) index: number,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => moveQuestion(tx, id, index));
  }

  @Mutation(() => GameEvent)
  deleteQuestion(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => deleteQuestion(tx, id));
  }

  @Mutation(() => GameEvent)
  restoreQuestion(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => restoreQuestion(tx, id));
  }

  @Mutation(() => GameEvent)
  addStarterSet(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('set', () => StarterSetEnum) set: StarterSet,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => addStarterSet(tx, eventId, set));
  }

  @FieldResolver(() => Int, { nullable: true })
  async answerCount(@Root() { id }: Question, @Ctx() ctx: RequestContext): Promise<number> {
    return (await loadAnswerCount(ctx, id))?.count ?? 0;
  }
}

@Resolver(() => GameEvent)
export class EventQuestionsResolver {
  @FieldResolver(() => [Question], { nullable: true })
  async questions(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Question[]> {
    return liveQuestions(await loadQuestions(ctx, id));
  }

  @FieldResolver(() => [Question], { nullable: true })
  async retiredQuestions(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Question[]> {
    return (await loadQuestions(ctx, id)).filter(({ isRetired }) => isRetired);
  }
}
