import type { RequestContext } from '../../../kernel/request-context.js';
import type { Assignment } from '../cast/assignment.entity.js';
import { loadStory } from '../find-stories.js';
import type { Story } from '../story.js';
import { type Composer, composerOf, type SheetStatus, sheetStatusOf } from './sheet-content.js';
import type { HeldSheet } from './sheet.entity.js';
import { loadRegistrationSheets } from './sheet.loaders.js';

const composers = new WeakMap<Story, Composer>();

export async function loadComposer(ctx: RequestContext, eventId: string): Promise<Composer> {
  const story = await loadStory(ctx, eventId);
  const compose = composers.get(story) ?? composerOf(story);
  composers.set(story, compose);
  return compose;
}

export async function loadHeldSheet(
  ctx: RequestContext,
  { id, registrationId }: Assignment,
): Promise<HeldSheet | undefined> {
  return (await loadRegistrationSheets(ctx, registrationId)).find(({ assignmentId }) => assignmentId === id);
}

export async function loadSheetStatus(ctx: RequestContext, assignment: Assignment): Promise<SheetStatus> {
  const [compose, published] = await Promise.all([
    loadComposer(ctx, assignment.eventId),
    loadHeldSheet(ctx, assignment),
  ]);
  return sheetStatusOf(
    published,
    published && compose(assignment.characterId, { stage: published.stage, gender: assignment.gender }),
  );
}
