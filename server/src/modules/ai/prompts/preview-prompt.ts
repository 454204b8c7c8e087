import { Field, ObjectType } from 'type-graphql';
import { requiredText } from '../../../kernel/validation.js';
import { DEFAULT_PROMPTS, type PromptKey } from './default-prompts.js';
import { replaceVariables, SAMPLE_VALUES, variablesIn } from './fill-prompt.js';

@ObjectType()
export class PromptPreview {
  @Field(() => String) text!: string;
  @Field(() => [String]) problems!: string[];
}

export const promptText = requiredText('Le texte', 6_000);

export function previewPrompt(key: PromptKey, draft: string): PromptPreview {
  const { data: text, error } = promptText.safeParse(draft);
  if (error) return { text: '', problems: error.issues.map(({ message }) => message) };
  const samples = new Map<string, string>(
    DEFAULT_PROMPTS[key].variables.map((name) => [name, SAMPLE_VALUES[name]]),
  );
  const used = variablesIn(text);
  const missing = [...samples.keys()].filter((name) => !used.has(name));
  const unknown = [...used].filter((name) => !samples.has(name));
  return {
    text: replaceVariables(text, (name) => samples.get(name) ?? `{{${name}}}`),
    problems: [
      ...missing.map((name) => `La variable {{${name}}} manque.`),
      ...unknown.map((name) => `La variable {{${name}}} n’existe pas dans ce template.`),
    ],
  };
}
