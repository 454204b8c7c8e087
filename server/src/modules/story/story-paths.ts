import type { StoryEntry } from './content/story-entry.entity.js';

type PathOf = (id: string) => string;

interface StoryPaths {
  universe: string;
  sheets: string;
  character: PathOf;
  intrigue: PathOf;
  faction: PathOf;
  relationship: PathOf;
  newRelationship: PathOf;
  grid: (characterName: string) => string;
  phase: PathOf;
  document: PathOf;
  entry: (entry: Pick<StoryEntry, 'id' | 'kind'>) => string;
}

/** The screens where each thing is edited. */
export function storyPaths(eventId: string): StoryPaths {
  const room = `/events/${eventId}/characters`;
  const section = (name: string): string => `/events/${eventId}?tab=ultimate-ai&section=${name}`;
  return {
    universe: section('universe'),
    sheets: `${room}?tab=sheets`,
    character: (id) => `${room}/${id}`,
    intrigue: (id) => `/events/${eventId}/intrigues/${id}`,
    faction: (id) => `${room}?tab=factions&edit=${id}`,
    relationship: (id) => `${room}?tab=relationships&edit=${id}`,
    newRelationship: (characterId) => `${room}?tab=relationships&new=${characterId}`,
    grid: (name) => `${room}?tab=grid&q=${encodeURIComponent(name)}`,
    document: (id) => `${room}?tab=documents&edit=${id}`,
    phase: (id) => `${section('organization')}&edit=${id}`,
    entry: ({ id, kind }) =>
      `${section(kind === 'KEY_EVENT' || kind === 'TWIST' ? 'scenario' : 'organization')}&edit=${id}`,
  };
}

/** Opens an item's screen on one of its texts. */
export function pathToField(path: string, field: string): string {
  return `${path}${path.includes('?') ? '&' : '?'}field=${field}`;
}
