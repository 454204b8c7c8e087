import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Prompt } from './read-prompts.js';
import { PROMPT_VARIABLES } from './variables.js';

@ObjectType()
class PromptVariable {
  @Field(() => String) name!: string;
  @Field(() => String) description!: string;
}

@ObjectType()
export class PromptTemplate {
  @Field(() => ID) id!: string;
  @Field(() => Int) version!: number;
  @Field(() => String) title!: string;
  @Field(() => String) section!: string;
  @Field(() => String) text!: string;
  @Field(() => [PromptVariable]) variables!: PromptVariable[];
  @Field(() => Boolean) isPublic!: boolean;
  @Field(() => Int) estimatedTokens!: number;
  @Field(() => String) unit!: string;
  @Field(() => Boolean) isActive!: boolean;
  @Field(() => Boolean) isDefault!: boolean;
}

export function templateOf({ key, variables, ...prompt }: Prompt): PromptTemplate {
  return {
    ...prompt,
    id: key,
    variables: [...new Set(variables)].map((name) => ({
      name,
      description: PROMPT_VARIABLES[name].description,
    })),
  };
}
