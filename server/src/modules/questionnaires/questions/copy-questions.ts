import type { Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import type { GameEvent } from '../../events/index.js';
import { findTiers } from '../../registrations/index.js';
import { Question } from './question.entity.js';
import { findQuestions, liveQuestions } from './read-questions.js';

export async function copyQuestions(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const questions = liveQuestions(await findQuestions(tx, [original.id]));
  const [tiers, copiedTiers] = [await findTiers(tx, [original.id]), await findTiers(tx, [copy.id])];
  const newIds = new Map<string | null, string | undefined>([
    ...questions.map(({ id }) => [id, newId()] as const),
    ...tiers.map(({ id }, index) => [id, copiedTiers[index]?.id] as const),
  ]);
  await insertAll(
    tx.db,
    Question,
    questions.map((question) => ({
      ...question,
      id: newIds.get(question.id),
      eventId: copy.id,
      version: 1,
      // A deleted tier stays listed: dropping it would put the question to everyone.
      tierIds: question.tierIds.map((id) => newIds.get(id) ?? id),
      conditionQuestionId: newIds.get(question.conditionQuestionId) ?? null,
    })),
  );
}
