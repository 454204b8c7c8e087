import { TZDate } from '@date-fns/tz';
import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { eventNotFound } from '../../../kernel/errors.js';
import { reminders, templates } from '../../communications/index.js';
import { GameEvent } from '../../events/index.js';
import { findTiers, type Tier } from '../../registrations/index.js';
import { findStories, type Story } from '../../story/index.js';
import type { Facts, Game } from './game.js';
import { headcountOf } from './headcount.js';
import { linkKey, UNIVERSE_BLOCKS } from './rows.js';

const DEFAULT_START_MINUTE = 14 * 60;

function factsOf(event: GameEvent, tiers: Tier[]): Facts {
  const { theme, tags, location, difficulty, minimumAge, contentWarnings, durationHours } = event;
  const start = event.eventDate && new TZDate(event.eventDate, event.timeZone);
  return {
    ...{ theme, tags, location, difficulty, minimumAge, contentWarnings, durationHours },
    ...headcountOf(event, tiers),
    startMinute: start ? start.getHours() * 60 + start.getMinutes() : DEFAULT_START_MINUTE,
  };
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

function byLink<Row extends { characterId: string }>(
  rows: Row[],
  holderOf: (row: Row) => string,
): Map<string, Row> {
  return new Map(rows.map((row) => [linkKey(holderOf(row), row.characterId), row]));
}

function gameOf(event: GameEvent, story: Story): Omit<Game, 'facts' | 'TEMPLATE' | 'REMINDER'> {
  return {
    EVENT: new Map((['title', 'description'] as const).map((key) => [key, { text: event[key] }])),
    UNIVERSE: new Map(UNIVERSE_BLOCKS.map((block) => [block, { text: story.universe[block] }])),
    FACTION: byId(story.factions),
    CHARACTER: byId(story.characters),
    MEMBERSHIP: byLink(story.memberships, ({ factionId }) => factionId),
    RELATIONSHIP: byId(story.relationships),
    INTRIGUE: byId(story.intrigues),
    PART: byLink(story.parts, ({ intrigueId }) => intrigueId),
    ENTRY: byId(story.entries),
    PHASE: byId(story.phases),
    APPEARANCE: byLink(story.appearances, ({ phaseId }) => phaseId),
  };
}

/** By event, as the viewer may see them. */
export async function findGames(ctx: Context, eventIds: string[]): Promise<Map<string, Game>> {
  const events = byId(await ctx.db.findBy(GameEvent, { id: Any(eventIds) }));
  const stories = await findStories(ctx, [...events.keys()]);
  const allTemplates = await templates.list(ctx, 'eventId', eventIds);
  const allReminders = await reminders.list(ctx, 'eventId', eventIds);
  const allTiers = await findTiers(ctx, [...events.keys()]);
  return new Map(
    stories.map((story) => {
      const { eventId } = story.universe;
      const isOwn = (row: { eventId: string }): boolean => row.eventId === eventId;
      const messages = {
        TEMPLATE: byId(allTemplates.filter(isOwn)),
        REMINDER: byId(allReminders.filter(isOwn)),
      };
      const event = events.get(eventId) as GameEvent;
      return [
        eventId,
        { facts: factsOf(event, allTiers.filter(isOwn)), ...gameOf(event, story), ...messages },
      ];
    }),
  );
}

export async function findGame(ctx: Context, eventId: string): Promise<Game> {
  const game = (await findGames(ctx, [eventId])).get(eventId);
  if (!game) throw eventNotFound();
  return game;
}
