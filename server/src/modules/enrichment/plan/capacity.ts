import type { Context } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import { type Prompt, type PromptKey, readAiSettings, readPrompts } from '../../ai/index.js';
import type { WrittenStep } from './step.js';

/** What a model can take and give in one call. */
export interface Capacity {
  maxTokens: number;
  contextTokens: number;
  prompts: Record<PromptKey, Prompt>;
}

/** What a reply holds besides its units. */
const OVERHEAD: Partial<Record<PromptKey, number>> = {
  MAIN_INTRIGUE: 700,
  KEY_EVENTS: 300,
  PLACES: 500,
  MESSAGES: 150,
};

/** So that one block or one character is never starved. */
const LEAST_BUDGET = 1000;

export async function readCapacity(ctx: Context): Promise<Capacity> {
  const { maxTokens, contextTokens } = await readAiSettings(ctx);
  return { maxTokens, contextTokens, prompts: await readPrompts(ctx) };
}

/** On the high side for French, since each model counts in its own way. */
export const CHARACTERS_PER_TOKEN = 3;

export function promptKeyOf(step: WrittenStep): PromptKey {
  return step.kind === 'REWRITE' && step.isPublic ? 'REWRITE_PUBLIC' : step.kind;
}

export function inactiveMessage(title: string): string {
  return `Le template ${quoted(title)} est désactivé : demandez à un administrateur de le réactiver.`;
}

/** How many of its units one reply holds. */
export function batchSize({ maxTokens, prompts }: Capacity, key: PromptKey): number {
  return Math.max(1, Math.floor((maxTokens - (OVERHEAD[key] ?? 0)) / prompts[key].estimatedTokens));
}

export function budgetOf({ maxTokens, prompts }: Capacity, key: PromptKey, units: number | null): number {
  const { estimatedTokens } = prompts[key];
  const ofUnits = (count: number): number => (OVERHEAD[key] ?? 0) + count * estimatedTokens;
  return Math.min(maxTokens, units === null ? estimatedTokens : Math.max(LEAST_BUDGET, ofUnits(units)));
}
