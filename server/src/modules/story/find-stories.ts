import type { Context } from '../../kernel/context.js';
import { rowLoader } from '../../kernel/loaders.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { liveAssignments } from './cast/assignment.loaders.js';
import { findCharacters, findDeletedCharacters } from './characters/character.loaders.js';
import { entries } from './content/story-entry.entity.js';
import { findUniverses } from './content/universe.js';
import { findDocuments } from './documents/document.loaders.js';
import { findFactions, findMemberships } from './factions/faction.loaders.js';
import { holderOf, storyFiles } from './files/story-file.entity.js';
import { intrigues } from './intrigues/intrigue.entity.js';
import { liveParts } from './intrigues/intrigue.loaders.js';
import { findRelationships } from './relationships/relationship.loaders.js';
import type { Story } from './story.js';
import { picturesIn } from './text/markup.js';
import { writtenItems } from './text/story-texts.js';
import { findAppearances, findPhases } from './timeline/game-phase.loaders.js';

export async function findStories(ctx: Context, eventIds: string[]): Promise<Story[]> {
  const lists = {
    characters: await findCharacters(ctx, 'eventId', eventIds),
    factions: await findFactions(ctx, eventIds),
    memberships: await findMemberships(ctx, 'eventId', eventIds),
    relationships: await findRelationships(ctx, eventIds),
    intrigues: await intrigues.list(ctx, 'eventId', eventIds),
    parts: await liveParts(ctx, 'eventId', eventIds).getMany(),
    entries: await entries.list(ctx, 'eventId', eventIds),
    phases: await findPhases(ctx, eventIds),
    appearances: await findAppearances(ctx, eventIds),
    documents: await findDocuments(ctx, eventIds),
    files: await storyFiles.list(ctx, 'eventId', eventIds),
    assignments: await liveAssignments(ctx, 'eventId', eventIds),
    deletedCharacters: await findDeletedCharacters(ctx, eventIds),
  };
  return (await findUniverses(ctx, eventIds)).map((universe) => {
    const own = Object.entries<{ eventId: string }[]>(lists).map(([name, rows]) => [
      name,
      rows.filter(({ eventId }) => eventId === universe.eventId),
    ]);
    return { universe, ...(Object.fromEntries(own) as typeof lists) };
  });
}

/** As the viewer may see it. */
export async function findStory(ctx: Context, eventId: string): Promise<Story> {
  return (await findStories(ctx, [eventId]))[0] as Story;
}

/** For a copy or an archive: without unused pictures, nor anything left over from a deleted item. */
export async function findStoryToCopy(ctx: Context, eventId: string): Promise<Story> {
  const story = await findStory(ctx, eventId);
  const live = new Set(
    [...story.characters, ...story.factions, ...story.entries, ...story.documents].map(({ id }) => id),
  );
  const shown = new Set([
    ...story.characters.map(({ portraitId }) => portraitId),
    ...writtenItems(story).flatMap(({ texts }) => texts.flatMap(({ text }) => picturesIn(text))),
  ]);
  for (const phase of story.phases) if (!live.has(phase.placeId ?? '')) phase.placeId = null;
  for (const phase of story.phases) phase.excusedIds = [];
  story.files = story.files.filter((file) => {
    const holderId = holderOf(file);
    return holderId ? live.has(holderId) : shown.has(file.id);
  });
  return story;
}

const loadOne = rowLoader(findStories, ({ universe }) => universe.eventId);

export async function loadStory(ctx: RequestContext, eventId: string): Promise<Story> {
  return (await loadOne(ctx, eventId)) as Story;
}
