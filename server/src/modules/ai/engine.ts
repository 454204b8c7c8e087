import { Field, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../kernel/graphql-enum.js';

export const AiProviderEnum = graphqlEnum('AiProvider', [
  'BUILT_IN',
  'ANTHROPIC',
  'MISTRAL',
  'OPENAI_COMPATIBLE',
]);
export type AiProvider = keyof typeof AiProviderEnum;

@ObjectType()
export class AiEngine {
  @Field(() => AiProviderEnum) provider!: AiProvider;
  @Field(() => String) label!: string;
}

const NAMES: Record<AiProvider, string> = {
  BUILT_IN: 'Générateur intégré (sans IA)',
  ANTHROPIC: 'Anthropic',
  MISTRAL: 'Mistral',
  OPENAI_COMPATIBLE: 'Serveur compatible OpenAI',
};

export function engineOf({ provider, model }: { provider: AiProvider; model: string | null }): AiEngine {
  const name = NAMES[provider];
  return { provider, label: provider === 'BUILT_IN' || !model ? name : `${name} (${model})` };
}
