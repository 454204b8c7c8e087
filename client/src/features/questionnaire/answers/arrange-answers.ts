import { addDays, isPast } from 'date-fns';
import { askedAmong } from '../fields/answer-values';
import type { AskedQuestionFragment } from '../fields/question.generated';
import { toAnswerValues } from './answer-changes';
import type { AnsweredRegistrationFragment, GivenAnswerFragment } from './answers.generated';

/** A registration whose event has not been deleted. */
export type Respondent = AnsweredRegistrationFragment & {
  event: NonNullable<AnsweredRegistrationFragment['event']>;
};

export interface AnswerLine {
  question: AskedQuestionFragment;
  answer?: GivenAnswerFragment;
}

export interface Arrangement {
  /** The questions whose answers reach the viewer, whatever their condition. */
  readable: AskedQuestionFragment[];
  current: AnswerLine[];
  /** For the team: answers to questions that this person is no longer asked. */
  former: AnswerLine[];
}

export function areSensitiveErased({ endsAt, sensitiveRetentionDays }: Respondent['event']): boolean {
  return endsAt !== null && isPast(addDays(endsAt, sensitiveRetentionDays));
}

/** An answer that was erased, or is withheld from the viewer, must not pass for one that was never given. */
export function arrangeAnswers(registration: Respondent, asTeam: boolean): Arrangement {
  const { event } = registration;
  const questions = registration.questions ?? [];
  const answers = registration.answers ?? [];
  const toLine = (question: AskedQuestionFragment): AnswerLine => ({
    question,
    answer: answers.find(({ questionId }) => questionId === question.id),
  });
  const mayRead = ({ isSensitive }: AskedQuestionFragment): boolean =>
    isSensitive
      ? !areSensitiveErased(event) && (!asTeam || event.viewerCan.readHealth)
      : !asTeam || event.viewerCan.manageRegistrations;
  const readable = questions.filter(mayRead);

  const asked = askedAmong(questions, toAnswerValues(questions, answers));
  // Without the answers that conditions read, having answered is the only sign of having been asked.
  const isBlind = asTeam && !event.viewerCan.manageRegistrations;
  const current = questions
    .map(toLine)
    .filter(({ question, answer }) =>
      answer ? isBlind || asked.includes(question) : asked.includes(question) && mayRead(question),
    );
  const former = [...(event.questions ?? []), ...(event.retiredQuestions ?? [])]
    .filter(({ id }) => !current.some(({ question }) => question.id === id))
    .map(toLine)
    .filter(({ answer }) => answer);
  return { readable, current, former };
}
