import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { newId } from '../../../kernel/rows.js';
import { requireCurrentVersion } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { findTiers, namedTiers } from '../../registrations/index.js';
import { Answer } from '../answers/answer.entity.js';
import { type QuestionFields, readQuestion, valuesOf } from './question-fields.js';
import { Question, type QuestionInput } from './question.entity.js';
import { findQuestion, findQuestions, liveQuestions } from './read-questions.js';

interface Locked {
  event: GameEvent;
  question: Question;
  /** The live ones, in order. */
  questions: Question[];
}

export async function lockQuestion(tx: Transaction, id: string): Promise<Locked> {
  const event = await lockEvent(tx, (await findQuestion(tx, id)).eventId);
  return {
    event,
    question: await findQuestion(tx, id),
    questions: liveQuestions(await findQuestions(tx, [event.id])),
  };
}

async function findTierIds(tx: Transaction, eventId: string): Promise<string[]> {
  return namedTiers(await findTiers(tx, [eventId])).map(({ id }) => id);
}

/** The event is locked. Returns the question's id. */
export async function appendQuestion(
  tx: Transaction,
  eventId: string,
  input: QuestionInput,
): Promise<string> {
  const all = await findQuestions(tx, [eventId]);
  requireRoom(all.length, LIMITS.questionsPerEvent, 'questions');
  const fields = readQuestion(input, liveQuestions(all), await findTierIds(tx, eventId));
  const id = newId();
  await tx.db.insert(Question, { ...fields, id, eventId, position: (all.at(-1)?.position ?? 0) + 1 });
  await recordAudit(tx, 'question.created', { eventId, details: { questionId: id } });
  return id;
}

export async function createQuestion(
  tx: Transaction,
  eventId: string,
  input: QuestionInput,
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  await appendQuestion(tx, eventId, input);
  return event;
}

/** A choice that is reworded in place stays in the condition; one that is removed leaves it. */
function followChoices(dependant: Question, before: Question, after: QuestionFields): string[] {
  const [former, current] = [valuesOf(before), valuesOf(after)];
  const values = dependant.conditionValues.flatMap((value) => {
    if (current.includes(value)) return value;
    const reworded = former.length === current.length ? current[former.indexOf(value)] : undefined;
    return reworded !== undefined && !former.includes(reworded) ? reworded : [];
  });
  if (values.length > 0) return values;
  throw invalidFields({
    [before.kind === after.kind ? 'choices' : 'kind']:
      `La question ${quoted(dependant.label)} dépend d’une réponse qui disparaîtrait : modifiez d’abord sa condition.`,
  });
}

async function save(
  tx: Transaction,
  question: Question,
  fields: QuestionFields,
  questions: Question[],
): Promise<void> {
  await tx.db.update(Question, question.id, { ...fields, version: question.version + 1 });
  if (fields.isSensitive) await tx.db.update(Answer, { questionId: question.id }, { isSensitive: true });
  for (const dependant of questions.filter(
    ({ conditionQuestionId }) => conditionQuestionId === question.id,
  )) {
    const conditionValues = followChoices(dependant, question, fields);
    const isSensitive = dependant.isSensitive || fields.isSensitive;
    if (isSensitive && dependant.topic === 'PHOTO')
      throw invalidFields({
        isSensitive: `L’accord photo ${quoted(dependant.label)} dépend de cette question, qui ne peut donc pas être sensible.`,
      });
    if (
      isSensitive !== dependant.isSensitive ||
      conditionValues.join('\n') !== dependant.conditionValues.join('\n')
    )
      await save(tx, dependant, { ...dependant, conditionValues, isSensitive }, questions);
  }
}

export async function updateQuestion(
  tx: Transaction,
  id: string,
  input: QuestionInput,
  version?: number | null,
): Promise<GameEvent> {
  const { event, question, questions } = await lockQuestion(tx, id);
  requireCurrentVersion(question, version);
  const earlier = questions.filter(({ position }) => position < question.position);
  const fields = readQuestion(input, earlier, [...question.tierIds, ...(await findTierIds(tx, event.id))]);
  const reshaped = (['kind', 'scaleMax'] as const).find((field) => fields[field] !== question[field]);
  if (reshaped && (await tx.db.existsBy(Answer, { questionId: id }))) {
    throw invalidFields({
      [reshaped]: 'Cette question a déjà des réponses, qui changeraient de sens : créez-en une autre.',
    });
  }
  await save(tx, question, fields, questions);
  await recordAudit(tx, 'question.updated', { eventId: event.id, details: { questionId: id } });
  return event;
}
