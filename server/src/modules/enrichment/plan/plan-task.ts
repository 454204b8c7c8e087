import type { Finding } from '../../story/index.js';
import { UNIVERSE_BLOCKS } from '../game/rows.js';
import { CHARACTERS_PER_TOKEN } from './capacity.js';
import * as needs from './needs.js';
import { charactersWith, planTextRepairs } from './plan-repair.js';
import type { Planner } from './planner.js';
import { DEFAULT_CHARACTER_COUNT, type Wish } from './propose-input.js';
import type { Task } from './task.js';

export interface Brief extends Wish {
  writesMessages: boolean;
  /** The checker's, less those dismissed. */
  findings: () => Finding[];
}

type Plan = (planner: Planner, brief: Brief) => void;

/** A longer block is somebody's finished work. */
const THIN_BLOCK_LENGTH = 1500;
const MOST_REWRITTEN_MESSAGES = 5;

function addCharacters(planner: Planner, { characterCount, task }: Brief): void {
  planner.characters(characterCount, task === 'MAIN_CHARACTERS');
  planner.relationships(planner.newIds);
  planner.intrigues(planner.newIds);
}

/** Relationships and intrigues need people. */
function ensureCast(planner: Planner): void {
  if (planner.castSize < 2) planner.characters(DEFAULT_CHARACTER_COUNT);
}

function organize(planner: Planner): void {
  if (!needs.hasEntry(planner.game, 'PLACE')) planner.places();
  if (planner.game.PHASE.size === 0) planner.steps.push({ kind: 'TIMELINE' });
}

const wholeEvent: Plan = (planner, { task, characterCount, writesMessages, findings }) => {
  const { game } = planner;
  const isImproving = task === 'IMPROVE';
  const isThin = (text?: string | null): boolean => !text || text.length <= THIN_BLOCK_LENGTH;
  const thinBlocks = UNIVERSE_BLOCKS.filter((block) => isThin(game.UNIVERSE.get(block)?.text));
  const wanting = isImproving ? needs.neediest : needs.charactersWithout;
  planner.universe(isImproving && planner.capacity ? thinBlocks : needs.emptyBlocks(game));
  if (!game.EVENT.get('description')?.text) planner.steps.push({ kind: 'EVENT_DESCRIPTION' });
  planner.characters(characterCount);
  planner.backstories(needs.charactersWithoutDepth(game));
  planner.relationships([...planner.newIds, ...wanting(game, needs.tiesOf(game))]);
  if (!needs.hasMainIntrigue(game)) planner.mainIntrigue();
  planner.intrigues([...planner.newIds, ...wanting(game, needs.partsOf(game))]);
  if (isImproving) planTextRepairs(planner, findings());
  if (!needs.hasEntry(game, 'KEY_EVENT')) planner.keyEvents();
  organize(planner);
  if (writesMessages) planner.messages(needs.missingMessages(game));
};

const messages: Plan = (planner) => {
  const missing = needs.missingMessages(planner.game);
  planner.messages(missing);
  for (const key of missing.length > 0
    ? []
    : [...planner.game.TEMPLATE.keys()].slice(0, MOST_REWRITTEN_MESSAGES))
    planner.rewrite(
      { kind: 'TEMPLATE', key },
      ['content'],
      'Rends ce message plus clair, dans le ton du jeu.',
    );
};

const PLANS: Record<Task, Plan> = {
  ENRICH: wholeEvent,
  IMPROVE: wholeEvent,
  UNIVERSE(planner) {
    const empty = needs.emptyBlocks(planner.game);
    const longest = (planner.capacity?.maxTokens ?? Infinity) * CHARACTERS_PER_TOKEN * 0.9;
    const fitting = UNIVERSE_BLOCKS.filter(
      (block) => (planner.game.UNIVERSE.get(block)?.text?.length ?? 0) < longest,
    );
    planner.universe(empty.length > 0 ? empty : fitting);
  },
  CHARACTERS: addCharacters,
  MAIN_CHARACTERS: addCharacters,
  CAST: addCharacters,
  SCENARIO(planner) {
    const { game } = planner;
    ensureCast(planner);
    planner.relationships(planner.newIds);
    if (!needs.hasMainIntrigue(game)) planner.mainIntrigue();
    planner.intrigues([...planner.newIds, ...needs.neediest(game, needs.partsOf(game))]);
    if (!needs.hasEntry(game, 'KEY_EVENT')) planner.keyEvents();
  },
  ORGANIZATION(planner) {
    organize(planner);
    if (planner.steps.length === 0) planner.places();
  },
  COMMUNICATIONS: messages,
  TEMPLATES: messages,
  TITLE: (planner) => void planner.steps.push({ kind: 'EVENT_TITLE' }),
  DESCRIPTION(planner) {
    if (!planner.improves({ kind: 'EVENT', key: 'description' }, planner.game.EVENT.get('description')?.text))
      planner.steps.push({ kind: 'EVENT_DESCRIPTION' });
  },
  CONTEXT: (planner) => planner.universe(['context']),
  ATMOSPHERE: (planner) => planner.universe(['atmosphere']),
  WORLDBUILDING: (planner) => planner.universe(['worldbuilding']),
  AMBIANCE: (planner) => planner.universe(['ambiance']),
  RELATIONSHIPS(planner) {
    const { game } = planner;
    ensureCast(planner);
    const ids = [...planner.newIds, ...needs.neediest(game, needs.tiesOf(game))];
    if (planner.newIds.length > 0 || needs.freePairCount(game, ids) > 0) planner.relationships(ids);
    planner.intrigues(planner.newIds);
  },
  MAIN_INTRIGUE(planner) {
    ensureCast(planner);
    planner.relationships(planner.newIds);
    planner.mainIntrigue();
  },
  KEY_EVENTS: (planner) => planner.keyEvents(),
  TIMELINE(planner) {
    if (planner.game.PHASE.size === 0) planner.steps.push({ kind: 'TIMELINE' });
  },
  PLACES: (planner) => planner.places(),
  REPAIR(planner, { characterIds, findings }) {
    const found = characterIds ? [] : findings();
    planner.relationships(characterIds ?? charactersWith(found, 'NO_RELATIONSHIP'));
    planner.intrigues(characterIds ?? charactersWith(found, 'NO_INTRIGUE'));
    planTextRepairs(planner, found);
  },
};

export function planTask(planner: Planner, brief: Brief): void {
  PLANS[brief.task](planner, brief);
}
