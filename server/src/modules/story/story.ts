import type { Assignment } from './cast/assignment.entity.js';
import type { Character } from './characters/character.entity.js';
import type { StoryEntry } from './content/story-entry.entity.js';
import type { Universe } from './content/universe.entity.js';
import type { StoryDocument } from './documents/document.entity.js';
import type { Faction, Membership } from './factions/faction.entity.js';
import type { StoryFile } from './files/story-file.entity.js';
import type { Intrigue, IntriguePart } from './intrigues/intrigue.entity.js';
import type { Relationship } from './relationships/relationship.entity.js';
import type { Appearance, GamePhase } from './timeline/game-phase.entity.js';

/** One event's rows, in reading order. */
export interface Story {
  universe: Universe;
  characters: Character[];
  factions: Faction[];
  memberships: Membership[];
  relationships: Relationship[];
  intrigues: Intrigue[];
  parts: IntriguePart[];
  entries: StoryEntry[];
  phases: GamePhase[];
  appearances: Appearance[];
  documents: StoryDocument[];
  /** Pictures and attachments, without their bytes. */
  files: StoryFile[];
  assignments: Assignment[];
  /** Texts may still mention them. */
  deletedCharacters: Pick<Character, 'id' | 'eventId' | 'name' | 'gender'>[];
}
