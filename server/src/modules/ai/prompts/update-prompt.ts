import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { integerBetween, parseInput, requireCurrentVersion } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { DEFAULT_PROMPTS, type PromptKey } from './default-prompts.js';
import { previewPrompt, promptText } from './preview-prompt.js';
import { PromptOverride } from './prompt-override.entity.js';
import { NO_OVERRIDE, type Prompt, promptOf } from './read-prompts.js';

const changesSchema = z
  .object({
    version: z.number().nullable(),
    text: promptText,
    estimatedTokens: integerBetween('L’estimation', 50, 8_000),
    isActive: z.boolean('Indiquez oui ou non.'),
  })
  .partial();

const EDITABLE = ['text', 'estimatedTokens', 'isActive'] as const;

async function lockPrompt(tx: Transaction, key: PromptKey): Promise<Prompt> {
  await tx.db
    .createQueryBuilder()
    .insert()
    .into(PromptOverride)
    .values({ key, ...NO_OVERRIDE })
    .orIgnore()
    .execute();
  const lock = { mode: 'pessimistic_write' } as const;
  return promptOf(key, await tx.db.findOneOrFail(PromptOverride, { where: { key }, lock }));
}

async function writePrompt(
  tx: Transaction,
  key: PromptKey,
  changes: z.infer<typeof changesSchema>,
  action: string,
): Promise<Prompt> {
  const before = await lockPrompt(tx, key);
  requireCurrentVersion(before, changes.version);
  const changed = EDITABLE.filter((name) => changes[name] !== undefined && changes[name] !== before[name]);
  if (changed.length === 0) return before;
  const {
    text = before.text,
    estimatedTokens = before.estimatedTokens,
    isActive = before.isActive,
  } = changes;
  const standard = DEFAULT_PROMPTS[key];
  const override = {
    text: text === standard.text ? null : text,
    estimatedTokens: estimatedTokens === standard.estimatedTokens ? null : estimatedTokens,
    isActive,
    version: before.version + 1,
  };
  await tx.db.update(PromptOverride, { key }, override);
  await recordAudit(tx, action, { details: { key, changed } });
  return promptOf(key, override);
}

export function updatePrompt(tx: Transaction, key: PromptKey, input: object): Promise<Prompt> {
  const changes = parseInput(changesSchema, input);
  const problems = changes.text === undefined ? [] : previewPrompt(key, changes.text).problems;
  if (problems.length > 0) throw invalidFields({ text: problems.join(' ') });
  return writePrompt(tx, key, changes, 'prompt_template.updated');
}

export function restorePrompt(tx: Transaction, key: PromptKey): Promise<Prompt> {
  const { text, estimatedTokens } = DEFAULT_PROMPTS[key];
  return writePrompt(tx, key, { text, estimatedTokens }, 'prompt_template.restored');
}
