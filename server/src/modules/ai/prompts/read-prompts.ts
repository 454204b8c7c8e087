import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { DEFAULT_PROMPTS, type DefaultPrompt, type PromptKey } from './default-prompts.js';
import { PromptOverride } from './prompt-override.entity.js';

export interface Prompt extends DefaultPrompt {
  key: PromptKey;
  version: number;
  isActive: boolean;
  isDefault: boolean;
}

export const NO_OVERRIDE = { text: null, estimatedTokens: null, isActive: true, version: 1 };

export function promptOf(key: PromptKey, override: Omit<PromptOverride, 'key'> = NO_OVERRIDE): Prompt {
  const standard = DEFAULT_PROMPTS[key];
  const { text, estimatedTokens, isActive, version } = override;
  return {
    ...standard,
    key,
    version,
    isActive,
    text: text ?? standard.text,
    estimatedTokens: estimatedTokens ?? standard.estimatedTokens,
    isDefault: text === null && estimatedTokens === null,
  };
}

export function requirePromptKey(id: string): PromptKey {
  if (!Object.hasOwn(DEFAULT_PROMPTS, id)) throw new Refusal('NOT_FOUND', 'Template non trouvé');
  return id as PromptKey;
}

export async function readPrompts(ctx: Context): Promise<Record<PromptKey, Prompt>> {
  const overrides = new Map((await ctx.db.find(PromptOverride)).map((row) => [row.key, row]));
  const keys = Object.keys(DEFAULT_PROMPTS) as PromptKey[];
  return Object.fromEntries(keys.map((key) => [key, promptOf(key, overrides.get(key))])) as Record<
    PromptKey,
    Prompt
  >;
}
