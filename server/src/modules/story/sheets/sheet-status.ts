import { rowLoader } from '../../../kernel/loaders.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import type { Assignment } from '../cast/assignment.entity.js';
import { findStories } from '../find-stories.js';
import { composerOf, type SheetStatus, sheetStatusOf } from './sheet-content.js';
import { loadRegistrationSheets } from './sheet.loaders.js';

const loadComposer = rowLoader(
  async (ctx, eventIds) => {
    const storyOf = await findStories(ctx, eventIds);
    return eventIds.map((eventId) => ({ eventId, compose: composerOf(storyOf(eventId)) }));
  },
  ({ eventId }) => eventId,
);

export async function loadSheetStatus(ctx: RequestContext, assignment: Assignment): Promise<SheetStatus> {
  const [composer, sheets] = await Promise.all([
    loadComposer(ctx, assignment.eventId),
    loadRegistrationSheets(ctx, assignment.registrationId),
  ]);
  const published = sheets.find(({ assignmentId }) => assignmentId === assignment.id);
  return sheetStatusOf(published, composer?.compose(assignment.characterId));
}
