import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { type GameEvent } from '../../events/index.js';
import {
  findQuestions,
  liveQuestions,
  Question,
  QuestionKindEnum,
  QuestionTopicEnum,
  readQuestion,
} from '../../questionnaires/index.js';
import {
  createOption,
  findOptions,
  findTerms,
  findTiers,
  insertTier,
  namedTiers,
  optionFields,
  PlaysEnum,
  randomAccessCode,
  setSinglePlays,
  storeTerms,
  termsFields,
  tierFields,
} from '../../registrations/index.js';
import { at } from './refusals.js';
import { fieldsIn, id, listOf } from './schema-parts.js';

const plays = z.enum(PlaysEnum).nullable().default(null);

const tier = z.strictObject({
  ...tierFields.omit({ opensAt: true, nextPriceCents: true, nextPriceAt: true, accessCode: true }).shape,
  id,
  hasAccessCode: z.boolean(),
  plays,
});

/** Its shape only: `readQuestion` holds the rules. */
const question = z.strictObject({
  id,
  kind: z.enum(QuestionKindEnum),
  label: z.string(),
  help: z.string().nullable(),
  isRequired: z.boolean(),
  isSensitive: z.boolean(),
  topic: z.enum(QuestionTopicEnum).nullable(),
  choices: z.array(z.string()),
  scaleMax: z.number().nullable(),
  lowLabel: z.string().nullable(),
  highLabel: z.string().nullable(),
  // Null is a deleted tier: dropping it would put the question to everyone.
  tierIds: z.array(id.nullable()).max(1_000),
  conditionQuestionId: id.nullable(),
  conditionValues: z.array(z.string()),
});

export const ticketingSchema = z.object({
  tiers: listOf(tier, LIMITS.tiersPerEvent, 'tarifs'),
  singlePlays: plays,
  options: listOf(optionFields.strict(), LIMITS.optionsPerEvent, 'options'),
  paymentTerms: termsFields.strict().optional(),
  questions: listOf(question, LIMITS.questionsPerEvent, 'questions'),
});
type Ticketing = z.output<typeof ticketingSchema>;

export async function describeTicketing(ctx: Context, eventId: string): Promise<object> {
  const [single, ...tiers] = await findTiers(ctx, [eventId]);
  const questions = liveQuestions(await findQuestions(ctx, [eventId]));
  const ifLive = (link: string | null): string | null =>
    [...tiers, ...questions].find((row) => row.id === link)?.id ?? null;
  return {
    // Whoever may export an event may not always read its codes.
    tiers: tiers.map((row) => ({ ...row, hasAccessCode: row.accessCode !== null })).map(fieldsIn(tier)),
    singlePlays: single?.plays ?? null,
    options: (await findOptions(ctx, [eventId])).map(fieldsIn(optionFields)),
    paymentTerms: fieldsIn(termsFields)(await findTerms(ctx, eventId)),
    questions: questions
      .map((row) => ({
        ...row,
        tierIds: row.tierIds.map(ifLive),
        conditionQuestionId: ifLive(row.conditionQuestionId),
      }))
      .map(fieldsIn(question)),
  };
}

async function insertQuestions(tx: Transaction, eventId: string, archive: Ticketing): Promise<void> {
  const tiers = namedTiers(await findTiers(tx, [eventId]));
  const deletedTierId = newId();
  const newIds = new Map(archive.tiers.map((row, index) => [row.id, tiers[index]?.id]));
  const knownTierIds = [deletedTierId, ...tiers.map((row) => row.id)];
  const rows: Question[] = [];
  for (const [index, given] of archive.questions.entries()) {
    const input = {
      ...given,
      tierIds: given.tierIds.map((link) => (link ? (newIds.get(link) ?? link) : deletedTierId)),
      conditionQuestionId: given.conditionQuestionId && (newIds.get(given.conditionQuestionId) ?? ''),
    };
    const fields = await at(`question ${index + 1}`, () => readQuestion(input, rows, knownTierIds));
    const row = { ...fields, id: newId(), eventId, position: index + 1, isRetired: false, version: 1 };
    newIds.set(given.id, row.id);
    rows.push(row);
  }
  await insertAll(tx.db, Question, rows);
}

export async function insertTicketing(tx: Transaction, event: GameEvent, archive: Ticketing): Promise<void> {
  for (const [index, { hasAccessCode, plays, ...fields }] of archive.tiers.entries()) {
    const accessCode = hasAccessCode ? randomAccessCode() : null;
    await at(`tarif ${index + 1}`, () => insertTier(tx, event, { ...fields, accessCode }, plays));
  }
  await setSinglePlays(tx, event.id, archive.singlePlays);
  for (const [index, option] of archive.options.entries())
    await at(`option ${index + 1}`, () => createOption(tx, event.id, option));
  if (archive.paymentTerms) await storeTerms(tx, event.id, archive.paymentTerms);
  await insertQuestions(tx, event.id, archive);
}
