import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { eventCopied } from '../events/index.js';
import { registrationEnded, scopeOfRegistrationId } from '../registrations/index.js';
import { Answer } from './answers/answer.entity.js';
import { AnswerAbilityResolver, RegistrationAnswersResolver } from './answers/answer.resolver.js';
import { eraseDueSensitiveAnswers, eraseSensitiveAnswersOf } from './answers/erase-sensitive.js';
import { copyQuestions } from './questions/copy-questions.js';
import { Question } from './questions/question.entity.js';
import { EventQuestionsResolver, QuestionResolver } from './questions/question.resolver.js';
import { findQuestion } from './questions/read-questions.js';

export type { ShownAnswer } from './answers/answer.entity.js';
export { loadAnswers, loadAwaitsAnswers, loadUnanswered } from './answers/answer.loaders.js';
export { copyAnswers, findAnswered, hasSensitiveAnswers } from './answers/held-answers.js';
export { answerFault, findImportableQuestions, insertAnswers } from './answers/import-answers.js';
export { saveAnswers } from './answers/save-answers.js';
export { readQuestion } from './questions/question-fields.js';
export {
  Question,
  QuestionKindEnum,
  type QuestionTopic,
  QuestionTopicEnum,
  YES,
} from './questions/question.entity.js';
export { findQuestions, liveQuestions } from './questions/read-questions.js';
export { addStarterSet } from './questions/starter-sets.js';

const ofQuestion: ScopeFinder = async ({ id }: { id: string }, ctx) =>
  scopeOfEventId(await findQuestion(ctx, id));

export const questionnairesModule: Module = {
  entities: [Question, Answer],
  resolvers: [QuestionResolver, EventQuestionsResolver, RegistrationAnswersResolver, AnswerAbilityResolver],
  scopes: {
    Question: scopeOfEventId,
    'Mutation.createQuestion': scopeOfEventId,
    'Mutation.addStarterSet': scopeOfEventId,
    'Mutation.updateQuestion': ofQuestion,
    'Mutation.moveQuestion': ofQuestion,
    'Mutation.deleteQuestion': ofQuestion,
    'Mutation.restoreQuestion': ofQuestion,
    'Mutation.saveAnswers': scopeOfRegistrationId,
  },
  reactions: [eventCopied.handledBy(copyQuestions), registrationEnded.handledBy(eraseSensitiveAnswersOf)],
  sweeps: [eraseDueSensitiveAnswers],
};
