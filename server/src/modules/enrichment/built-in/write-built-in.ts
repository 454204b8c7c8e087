import type { Game } from '../game/game.js';
import type { Draft } from '../game/rows.js';
import type { Options, Step } from '../plan/step.js';
import { openDesk } from './engine/desk.js';
import { writeBackstories } from './steps/backstories.js';
import { writeCast } from './steps/cast.js';
import { eventDescription, eventTitle } from './steps/event-page.js';
import { writeFactionGoals, writeFactions } from './steps/factions.js';
import { writeIntrigues } from './steps/intrigues.js';
import { writeKeyEvents } from './steps/key-events.js';
import { writeMainIntrigue } from './steps/main-intrigue.js';
import { writeMessages } from './steps/messages.js';
import { writePlaces } from './steps/places.js';
import { writeRelationships } from './steps/relationships.js';
import { rewrite } from './steps/rewrite.js';
import { writeTimeline } from './steps/timeline.js';
import { universeBlock } from './steps/universe.js';

/** One step, with no model. It keeps nothing between steps: each recognises the earlier ones in the game's texts. */
export function writeBuiltIn(
  step: Exclude<Step, { kind: 'MEND' }>,
  game: Game,
  options: Options,
  seed: number,
  newId: () => string,
): Draft[] {
  const desk = openDesk(game, options, seed, step.kind, newId);
  switch (step.kind) {
    case 'EVENT_TITLE':
      return [{ kind: 'EVENT', key: 'title', values: { text: eventTitle(desk) } }];
    case 'EVENT_DESCRIPTION':
      return [{ kind: 'EVENT', key: 'description', values: { text: eventDescription(desk) } }];
    case 'UNIVERSE':
      return step.blocks.map((key) => ({
        kind: 'UNIVERSE',
        key,
        values: { text: universeBlock(desk, key) },
      }));
    case 'FACTIONS':
      return writeFactions(desk, step);
    case 'FACTION_GOALS':
      return writeFactionGoals(desk, step);
    case 'CAST':
      return writeCast(desk, step);
    case 'BACKSTORIES':
      return writeBackstories(desk, step);
    case 'RELATIONSHIPS':
      return writeRelationships(desk, step);
    case 'MAIN_INTRIGUE':
      return writeMainIntrigue(desk, step);
    case 'INTRIGUES':
      return writeIntrigues(desk, step);
    case 'KEY_EVENTS':
      return writeKeyEvents(desk, step);
    case 'PLACES':
      return writePlaces(desk, step);
    case 'TIMELINE':
      return writeTimeline(desk);
    case 'MESSAGES':
      return writeMessages(desk, step);
    case 'REWRITE':
      return rewrite(desk, step);
  }
}
