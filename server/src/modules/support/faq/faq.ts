import { Any } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { parseInput, requiredLine, requiredText, shortTagList } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { BUILT_IN_FAQ } from './built-in-faq.js';
import { FaqEntry } from './faq-entry.entity.js';

const MAX_ENTRIES = 100;
const BUILT_IN_IDS = BUILT_IN_FAQ.map(({ id }) => id);
const CATEGORIES = [...new Set(BUILT_IN_FAQ.map(({ category }) => category))];

const entrySchema = z.object({
  question: requiredLine('La question'),
  answer: requiredText('La réponse', 5_000),
  category: z.enum(CATEGORIES, `Choisissez une catégorie parmi ${CATEGORIES.join(', ')}.`),
  tags: shortTagList,
});

export async function readFaq(ctx: Context): Promise<FaqEntry[]> {
  const stored = await ctx.db.find(FaqEntry, { order: { position: 'ASC' } });
  // A replaced entry keeps the place of the first with its id.
  const byId = new Map([...BUILT_IN_FAQ, ...stored].map((entry) => [entry.id, entry]));
  return [...byId.values()].filter(({ isRemoved }) => !isRemoved);
}

async function findEntry(tx: Transaction, id: string): Promise<FaqEntry> {
  const entry = (await readFaq(tx)).find((one) => one.id === id);
  if (!entry) throw new Refusal('NOT_FOUND', 'Cette question a été retirée de la FAQ.');
  return entry;
}

export async function saveFaqEntry(
  tx: Transaction,
  knownId: string | null | undefined,
  input: object,
): Promise<FaqEntry[]> {
  const fields = parseInput(entrySchema, input);
  const id = knownId == null ? newId() : (await findEntry(tx, knownId)).id;
  if (knownId == null && (await readFaq(tx)).length >= MAX_ENTRIES) {
    throw new Refusal('LIMIT_REACHED', `La FAQ est limitée à ${MAX_ENTRIES} questions.`);
  }
  await tx.db.upsert(FaqEntry, { ...fields, id, isRemoved: false }, ['id']);
  await recordAudit(tx, knownId == null ? 'faq.created' : 'faq.updated', { details: { faqId: id } });
  return readFaq(tx);
}

export async function deleteFaqEntry(tx: Transaction, id: string): Promise<FaqEntry[]> {
  const { question, answer, category, tags } = await findEntry(tx, id);
  if (BUILT_IN_IDS.includes(id))
    await tx.db.upsert(FaqEntry, { id, question, answer, category, tags, isRemoved: true }, ['id']);
  else await tx.db.delete(FaqEntry, id);
  await recordAudit(tx, 'faq.deleted', { details: { faqId: id } });
  return readFaq(tx);
}

export async function restoreBuiltInFaq(tx: Transaction): Promise<FaqEntry[]> {
  await tx.db.delete(FaqEntry, { id: Any(BUILT_IN_IDS) });
  await recordAudit(tx, 'faq.restored', {});
  return readFaq(tx);
}
