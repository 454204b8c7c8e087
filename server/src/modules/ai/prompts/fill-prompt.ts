import { PROMPT_VARIABLES, type PromptVariableName } from './variables.js';

const VARIABLE = /\{\{([^{}]*)\}\}/g;

export const SAMPLE_VALUES = Object.fromEntries(
  Object.entries(PROMPT_VARIABLES).map(([name, { sample }]) => [name, sample]),
) as Record<PromptVariableName, string>;

export function variablesIn(text: string): Set<string> {
  return new Set([...text.matchAll(VARIABLE)].map(([, name = '']) => name.trim()));
}

/** In one pass, so that a value which looks like a variable stays text. */
export function replaceVariables(text: string, valueOf: (name: string) => string): string {
  return text.replace(VARIABLE, (_match, name: string) => valueOf(name.trim()));
}

export function fillPrompt(text: string, values: Partial<Record<PromptVariableName, string>>): string {
  const known = new Map(Object.entries(values));
  return replaceVariables(text, (name) => {
    const value = known.get(name);
    if (value === undefined) throw new Error(`The prompt variable ${name} has no value.`);
    return value;
  });
}
