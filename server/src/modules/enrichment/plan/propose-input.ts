import { randomInt } from 'node:crypto';
import { Field, ID, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { invalidFields } from '../../../kernel/errors.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { integerBetween, optionalText, parseInput } from '../../../kernel/validation.js';
import { ComplexityEnum } from '../../story/index.js';
import type { Game } from '../game/game.js';
import { missingCharacters } from '../game/headcount.js';
import type { Options } from './step.js';
import { type Task, TaskEnum, WHOLE_EVENT_TASKS } from './task.js';

const FocusEnum = graphqlEnum('StoryFocus', ['CHARACTERS', 'SCENARIO', 'BALANCED']);
const StyleEnum = graphqlEnum('NarrativeStyle', ['DRAMATIC', 'MYSTERIOUS', 'EPIC', 'INTIMATE']);

export const DEFAULT_CHARACTER_COUNT = 4;
const MOST_IN_DIALOG = 20;

@InputType()
export class ProposeInput {
  @Field(() => TaskEnum) task!: Task;
  @Field(() => Int, { nullable: true }) characterCount?: number | null;
  @Field(() => [ID], { nullable: true }) characterIds?: string[] | null;
  @Field(() => ComplexityEnum, { nullable: true }) complexity?: Options['complexity'] | null;
  @Field(() => FocusEnum, { nullable: true }) focus?: Options['focus'] | null;
  @Field(() => StyleEnum, { nullable: true }) style?: Options['style'] | null;
  @Field(() => String, { nullable: true }) context?: string | null;
  @Field(() => String, { nullable: true }) secretContext?: string | null;
  @Field(() => Int, { nullable: true }) seed?: number | null;
}

/** The input, checked against the game and with its defaults. */
export interface Wish {
  task: Task;
  characterCount: number;
  characterIds: string[] | null;
  options: Options;
  seed: number;
}

export function newSeed(): number {
  return randomInt(2 ** 31);
}

function countRule(task: Task, game: Game): [least: number, most: number, byDefault: number] {
  if (task === 'CHARACTERS' || task === 'MAIN_CHARACTERS')
    return [1, MOST_IN_DIALOG, DEFAULT_CHARACTER_COUNT];
  const most = LIMITS.charactersPerProposal;
  const missing = Math.min(most, missingCharacters(game.facts, game.CHARACTER.values()).total);
  if (task === 'CAST') return [1, most, missing];
  return [0, most, WHOLE_EVENT_TASKS.includes(task) ? missing : 0];
}

export function readWish(input: ProposeInput, game: Game): Wish {
  const [least, most, byDefault] = countRule(input.task, game);
  const schema = z.object({
    characterCount: integerBetween('Le nombre de personnages', least, most).nullish(),
    context: optionalText('Le contexte additionnel', LIMITS.instructionLength),
    secretContext: optionalText('Le contexte secret', LIMITS.instructionLength),
  });
  const { context = null, secretContext = null, ...given } = parseInput(schema, input);
  const characterCount = given.characterCount ?? byDefault;
  requireRoom(game.CHARACTER.size + characterCount - 1, LIMITS.charactersPerEvent, 'personnages');
  if (input.characterIds?.some((id) => !game.CHARACTER.has(id)))
    throw invalidFields({ characterIds: 'Un des personnages a été supprimé ou n’est pas de cet événement.' });
  return {
    task: input.task,
    characterCount,
    characterIds: input.characterIds ? [...new Set(input.characterIds)] : null,
    seed: input.seed ?? newSeed(),
    options: {
      complexity: input.complexity ?? 'MEDIUM',
      focus: input.focus ?? 'BALANCED',
      style: input.style ?? 'DRAMATIC',
      context,
      secretContext,
    },
  };
}
