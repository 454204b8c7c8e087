import type { Context } from '../../kernel/context.js';
import { findCharacters } from './characters/character.loaders.js';
import { findFactions, findMemberships } from './factions/faction.loaders.js';
import { liveParts } from './intrigues/intrigue.loaders.js';
import { findRelationships } from './relationships/relationship.loaders.js';
import type { Story } from './sheets/sheet-content.js';

/** As the viewer may see them. Returns what gives the story of one of these events. */
export async function findStories(ctx: Context, eventIds: string[]): Promise<(eventId: string) => Story> {
  const characters = await findCharacters(ctx, 'eventId', eventIds);
  const parts = await liveParts(ctx, 'eventId', eventIds).getMany();
  const factions = await findFactions(ctx, eventIds);
  const memberships = await findMemberships(ctx, 'eventId', eventIds);
  const relationships = await findRelationships(ctx, eventIds);
  return (eventId) => {
    const own = <Row extends { eventId: string }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.eventId === eventId);
    return {
      characters: own(characters),
      parts: own(parts),
      factions: own(factions),
      memberships: own(memberships),
      relationships: own(relationships),
    };
  };
}
