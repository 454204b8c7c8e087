import type { z } from 'zod';
import { fillPrompt, GenerationError } from '../../ai/index.js';
import { type Game, rowOf } from '../game/game.js';
import type { Draft } from '../game/rows.js';
import {
  batchSize,
  budgetOf,
  type Capacity,
  CHARACTERS_PER_TOKEN,
  inactiveMessage,
  promptKeyOf,
} from '../plan/capacity.js';
import type { Options, WrittenStep } from '../plan/step.js';
import { describeStory } from './describe-story.js';
import { describeEvent, describeOptions } from './describe-wishes.js';
import { Labels } from './labels.js';
import { publicView } from './public-view.js';
import { LINK, ReplyReader } from './reply-reader.js';
import { askBackstories, askCast, askFactionGoals, askFactions } from './requests/characters.js';
import { askMessages } from './requests/messages.js';
import { askKeyEvents, askPlaces, askTimeline } from './requests/organization.js';
import { askIntrigues, askMainIntrigue, askRelationships } from './requests/plots.js';
import type { ModelRequest } from './requests/request.js';
import { askRewrite } from './requests/rewrite.js';
import { askDescription, askTitle, askUniverse } from './requests/universe.js';
import { systemPrompt } from './system-prompt.js';

/** Kept free for what the repair attempt adds, in characters. */
export const REPAIR_ROOM = 900;

export interface Assignment {
  step: WrittenStep;
  /** With the proposal's pending items. */
  game: Game;
  options: Options;
  /** Whether it is its run's only step. */
  isAlone: boolean;
  /** The characters whose name and description are still as the assistant wrote them, with no secret at hand. */
  generatedIds: ReadonlySet<string>;
}

export interface ComposedCall {
  label: string;
  isPublic: boolean;
  system: string;
  prompt: string;
  schema: z.ZodType;
  maxTokens: number;
  read: (reply: unknown) => { drafts: Draft[]; faults: string[] };
}

function requestOf({ step, game }: Assignment, labels: Labels, capacity: Capacity): ModelRequest {
  switch (step.kind) {
    case 'EVENT_TITLE':
      return askTitle();
    case 'EVENT_DESCRIPTION':
      return askDescription();
    case 'UNIVERSE':
      return askUniverse(step);
    case 'FACTIONS':
      return askFactions(step);
    case 'FACTION_GOALS':
      return askFactionGoals(step, labels);
    case 'CAST':
      return askCast(step, game);
    case 'BACKSTORIES':
      return askBackstories(step, labels);
    case 'RELATIONSHIPS':
      return askRelationships(step, labels);
    case 'MAIN_INTRIGUE':
      return askMainIntrigue(step, labels);
    case 'INTRIGUES':
      return askIntrigues(step, labels);
    case 'KEY_EVENTS':
      return askKeyEvents(step);
    case 'PLACES':
      return askPlaces(step);
    case 'TIMELINE':
      return askTimeline(labels, batchSize(capacity, 'TIMELINE'));
    case 'MESSAGES':
      return askMessages(step);
    case 'REWRITE':
      return askRewrite(step, labels, rowOf(game, step.subject) ?? {});
  }
}

/** Fills the step's template with as much of the story as the model's context holds. */
export function composeCall(assignment: Assignment, capacity: Capacity): ComposedCall {
  const { step, game, options, generatedIds } = assignment;
  const key = promptKeyOf(step);
  const { title, text, isPublic, isActive } = capacity.prompts[key];
  if (!isActive) throw new GenerationError('NOT_CONFIGURED', { message: inactiveMessage(title) });
  // Newcomers must differ from those written before.
  const labels = new Labels(
    isPublic ? publicView(game, step.kind === 'CAST' ? generatedIds : new Set()) : game,
  );
  const request = requestOf(assignment, labels, capacity);
  const { schema, original = '' } = request;
  const system = systemPrompt(schema);
  const values = {
    ...request.variables,
    evenement: describeEvent(game),
    options: describeOptions(options, isPublic),
  };

  const promptRoom = (capacity.contextTokens - capacity.maxTokens) * CHARACTERS_PER_TOKEN - REPAIR_ROOM;
  const room = promptRoom - system.length - fillPrompt(text, { ...values, histoire: ' ' }).length;
  const originalTokens = Math.ceil(original.length / CHARACTERS_PER_TOKEN);
  if (room < 0 || originalTokens > capacity.maxTokens) throw new GenerationError('TOO_LONG');
  const histoire = describeStory(
    labels,
    request.focusIds ?? [],
    room / (text.match(/\{\{\s*histoire/g)?.length ?? 1),
  );

  return {
    ...{ label: title, isPublic, system, schema },
    prompt: fillPrompt(text, { ...values, histoire }),
    maxTokens: Math.max(
      budgetOf(capacity, key, request.units ?? null),
      Math.min(capacity.maxTokens, 2 * originalTokens),
    ),
    read(reply) {
      const reader = new ReplyReader(labels, isPublic, original.match(LINK) ?? []);
      return { drafts: request.read(reply, reader), faults: [...reader.faults] };
    },
  };
}
