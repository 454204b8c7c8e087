import { Like } from 'typeorm';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { isId } from '../../../kernel/validation.js';
import { findVisibleEvent, type GameEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { Universe, UNIVERSE_TEXTS } from '../content/universe.entity.js';
import { commonHandouts, sheetHandouts } from '../documents/handouts.js';
import { Faction } from '../factions/faction.entity.js';
import type { HeldSheet } from '../sheets/sheet.entity.js';
import { filesOfSheet } from '../sheets/sheet-texts.js';
import { findEventSheets } from '../sheets/sheet.loaders.js';
import { findWhoIsWho } from '../sheets/who-is-who.js';
import { findStaging } from '../staging.js';
import { picturesIn } from '../text/markup.js';
import { programmeOf } from '../timeline/programme.js';
import { type OpenedFile, readStoryFiles } from './read-story-files.js';
import { holderOf, StoryFile } from './story-file.entity.js';

async function isShownToAll(ctx: Context, { id, eventId }: StoryFile): Promise<boolean> {
  const showsIt = Like(`%](picture:${id}%`);
  const open = { eventId, isPublic: true };
  return (
    (await ctx.db.existsBy(Character, [
      { ...open, portraitId: id },
      { ...open, description: showsIt },
    ])) ||
    (await ctx.db.existsBy(Faction, { ...open, description: showsIt })) ||
    ctx.db.existsBy(
      Universe,
      UNIVERSE_TEXTS.map((field) => ({ eventId, [field]: showsIt })),
    )
  );
}

async function isHandedOut(
  ctx: Context,
  event: GameEvent,
  sheets: HeldSheet[],
  file: StoryFile,
): Promise<boolean> {
  const staging = await findStaging(ctx, event.id);
  const handouts = [...commonHandouts(staging), ...sheets.flatMap((sheet) => sheetHandouts(staging, sheet))];
  if (holderOf(file)) return handouts.some(({ attachments }) => attachments.some(({ id }) => id === file.id));
  const briefs = sheets.flatMap(({ registrationId }) =>
    programmeOf(staging, event, registrationId).map(({ brief }) => brief),
  );
  return [...handouts.map(({ text }) => text), ...briefs].some((text) =>
    picturesIn(text ?? '').includes(file.id),
  );
}

async function mayRead(ctx: Context, event: GameEvent, file: StoryFile): Promise<boolean> {
  if (hasTeamRights(ctx.viewer, event.id, 'GAME_MASTER', 'STORY')) return true;
  const sheets = await findEventSheets(ctx, event.id);
  // A document's file goes with the document alone, and an attachment is never public, whatever text points at them.
  if (!file.documentId && sheets.some((sheet) => filesOfSheet(sheet).includes(file.id))) return true;
  if (holderOf(file)) return file.documentId !== null && isHandedOut(ctx, event, sheets, file);
  if ((await isShownToAll(ctx, file)) || (await isHandedOut(ctx, event, sheets, file))) return true;
  return (await findWhoIsWho(ctx, [event.id])).some(
    ({ portraitId, description }) =>
      portraitId === file.id || picturesIn(description ?? '').includes(file.id),
  );
}

/** Checked on each read rather than signed in advance, so that a recast or a withdrawal takes effect at once. */
export async function openStoryFile(ctx: Context, id: string): Promise<OpenedFile> {
  const file = isId(id) ? await ctx.db.findOneBy(StoryFile, { id }) : null;
  const event = file && (await findVisibleEvent(ctx, file.eventId));
  const opened =
    event && (await mayRead(ctx, event, file)) && (await readStoryFiles(ctx, event.id, [id])).get(id);
  if (!opened) throw new Refusal('NOT_FOUND', 'Ce fichier n’existe pas, ou ne vous est plus accessible.');
  // A picture's reader is shown no name, and its writer may have put a secret in it.
  return holderOf(file) ? opened : { ...opened, name: 'image.jpg' };
}
