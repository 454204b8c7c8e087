import { Any, IsNull } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { isId } from '../../../kernel/validation.js';
import { type FileContent, StoredFile } from '../../files/index.js';
import { StoryFile } from './story-file.entity.js';

export type OpenedFile = FileContent & { name: string };

export async function isPictureOf(ctx: Context, eventId: string, id: string): Promise<boolean> {
  return (
    isId(id) &&
    ctx.db.existsBy(StoryFile, {
      id,
      eventId,
      characterId: IsNull(),
      factionId: IsNull(),
      documentId: IsNull(),
    })
  );
}

/** By id, for a caller that has checked who reads. It leaves out removed files, and those of any other event. */
export async function readStoryFiles(
  ctx: Context,
  eventId: string,
  ids: string[],
): Promise<Map<string, OpenedFile>> {
  const files = await ctx.db.findBy(StoryFile, { eventId, id: Any(ids.filter(isId)) });
  const names = new Map(files.map(({ id, name }) => [id, name]));
  const stored = await ctx.db.findBy(StoredFile, { id: Any([...names.keys()]) });
  return new Map(
    stored.map(({ id, contentType, bytes }) => [id, { name: names.get(id) ?? '', contentType, bytes }]),
  );
}
