import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadEvent } from '../../events/index.js';
import { Registration, RegistrationAbilities } from '../../registrations/index.js';
import { Question } from '../questions/question.entity.js';
import { loadQuestions, questionsForTier } from '../questions/read-questions.js';
import { AnswerInput, ShownAnswer } from './answer.entity.js';
import { loadAllAnswers, loadAnswers, loadAwaitsAnswers } from './answer.loaders.js';
import { answerRefusal, saveAnswers } from './save-answers.js';

@Resolver(() => Registration)
export class RegistrationAnswersResolver {
  @Mutation(() => Registration)
  saveAnswers(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('answers', () => [AnswerInput]) answers: AnswerInput[],
  ): Promise<Registration> {
    return ctx.transaction((tx) => saveAnswers(tx, id, answers));
  }

  @FieldResolver(() => [Question], { nullable: true })
  async questions(
    @Root() { eventId, tierId }: Registration,
    @Ctx() ctx: RequestContext,
  ): Promise<Question[]> {
    // Someone who left a private event no longer reads anything of it.
    return (await loadEvent(ctx, eventId)) ? questionsForTier(await loadQuestions(ctx, eventId), tierId) : [];
  }

  @FieldResolver(() => [ShownAnswer], { nullable: true })
  answers(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<ShownAnswer[]> {
    return loadAnswers(ctx, registration);
  }

  @FieldResolver(() => Boolean)
  awaitsAnswers(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<boolean> {
    return loadAwaitsAnswers(ctx, registration);
  }
}

@Resolver(() => RegistrationAbilities)
export class AnswerAbilityResolver {
  @FieldResolver(() => Boolean)
  async answer(
    @Root() { registration }: RegistrationAbilities,
    @Ctx() ctx: RequestContext,
  ): Promise<boolean> {
    const [questions, event, held] = await Promise.all([
      loadQuestions(ctx, registration.eventId),
      loadEvent(ctx, registration.eventId),
      loadAllAnswers(ctx, registration.id),
    ]);
    return (
      event !== null &&
      !answerRefusal(ctx, registration, event, questionsForTier(questions, registration.tierId), held)
    );
  }
}
