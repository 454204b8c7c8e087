import { hasTeamRights } from '../../../kernel/access.js';
import { rowLoader } from '../../../kernel/loaders.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { findCharacters } from '../characters/character.loaders.js';
import { publicResolverOf } from './resolve-texts.js';

const loadPublicResolver = rowLoader(
  async (ctx, eventIds) => {
    const visible = await findCharacters(ctx, 'eventId', eventIds);
    return eventIds.map((eventId) => ({
      eventId,
      resolve: publicResolverOf(visible.filter((character) => character.eventId === eventId)),
    }));
  },
  ({ eventId }) => eventId,
);

export type PublicText = string | null | Promise<string | null>;

/** A text that outsiders may read: as written for the team, and resolved for them. */
export function publicText(
  ctx: RequestContext,
  eventId: string,
  text: string | null,
  subjectId?: string,
): PublicText {
  if (text === null || !/[@{]/.test(text) || hasTeamRights(ctx.viewer, eventId, 'GAME_MASTER', 'STORY'))
    return text;
  return loadPublicResolver(ctx, eventId).then((found) => found?.resolve(text, subjectId) ?? null);
}
