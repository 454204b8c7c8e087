import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import { findVisibleEvent } from '../../events/index.js';
import {
  commonHandouts,
  findEventSheets,
  findStaging,
  type Handout,
  sheetHandouts,
  StoryDocument,
} from '../../story/index.js';
import { COST, NOT_FOUND, printings } from '../open-story.js';
import { print } from '../print.js';
import { handoutBooklet, paperOf } from './handout-blocks.js';

async function findHandout(ctx: Context, document: StoryDocument): Promise<Handout | undefined> {
  const { id, eventId } = document;
  const staging = await findStaging(ctx, eventId);
  if (hasTeamRights(ctx.viewer, eventId, 'GAME_MASTER', 'STORY')) return paperOf(staging, document);
  const onSheets = (await findEventSheets(ctx, eventId)).flatMap((sheet) => sheetHandouts(staging, sheet));
  return [...onSheets, ...commonHandouts(staging)].find(({ documentId }) => documentId === id);
}

/** For the team, and for anyone else as long as they are one of its readers. */
export async function printDocument(ctx: Context, id: string): Promise<Download> {
  const viewer = ctx.requireViewer();
  const document = await findOrRefuse(ctx.db, StoryDocument, id, NOT_FOUND);
  const event = await findVisibleEvent(ctx, document.eventId);
  const handout = event && (await findHandout(ctx, document));
  if (!handout) throw new Refusal('NOT_FOUND', NOT_FOUND);
  await printings.enforce(ctx, viewer.id, COST.sheet);
  return print(ctx, event.id, { title: handout.title, booklets: [handoutBooklet(handout, event.title)] });
}
