import type { Context, Transaction } from '../../../kernel/context.js';
import type { ImageShape } from '../../../kernel/ports.js';
import { RateLimit } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import {
  copyEventFile,
  type FileContent,
  reencodeImage,
  StoredFile,
  storeFile,
  type Upload,
} from '../../files/index.js';
import { GameEvent } from '../event.entity.js';
import { lockEvent, rereadEvent } from '../lock-event.js';

/** The proportions of a link preview, in the format that every crawler reads. */
export const COVER: ImageShape = { width: 1600, height: 840, format: 'jpeg' };
const THUMBNAIL: ImageShape = { width: 640, height: 336, format: 'webp' };

const uploads = new RateLimit('cover', 30, 60);

/** Returns whether there was one. */
async function dropCover(tx: Transaction, eventId: string): Promise<boolean> {
  const { coverId, coverThumbnailId } = await lockEvent(tx, eventId);
  const ids = [coverId, coverThumbnailId].filter((id) => id !== null);
  if (ids.length > 0) await tx.db.delete(StoredFile, ids);
  return ids.length > 0;
}

export async function removeCover(tx: Transaction, eventId: string): Promise<GameEvent> {
  if (await dropCover(tx, eventId)) await recordAudit(tx, 'event.cover_removed', { eventId });
  return rereadEvent(tx, eventId);
}

export type Cover = Record<'full' | 'thumbnail', FileContent>;

/** Call it outside a transaction. */
export async function encodeCover(ctx: Context, upload: Upload): Promise<Cover> {
  const full = await reencodeImage(ctx, upload, COVER);
  return { full, thumbnail: await reencodeImage(ctx, { ...upload, bytes: full.bytes }, THUMBNAIL) };
}

export async function storeCover(tx: Transaction, eventId: string, cover: Cover): Promise<void> {
  await tx.db.update(GameEvent, eventId, {
    coverId: await storeFile(tx, { eventId }, cover.full),
    coverThumbnailId: await storeFile(tx, { eventId }, cover.thumbnail),
  });
}

/** Call `requireTeamRights` first, before the upload is read. */
export async function setCover(ctx: Context, eventId: string, upload: Upload): Promise<void> {
  await uploads.enforce(ctx, ctx.requireViewer().id);
  const cover = await encodeCover(ctx, upload);
  await ctx.transaction(async (tx) => {
    await dropCover(tx, eventId);
    await storeCover(tx, eventId, cover);
    await recordAudit(tx, 'event.cover_changed', { eventId });
  });
}

export async function copyCover(tx: Transaction, original: GameEvent, copyId: string): Promise<void> {
  if (!original.coverId || !original.coverThumbnailId) return;
  await tx.db.update(GameEvent, copyId, {
    coverId: await copyEventFile(tx, original.coverId, copyId),
    coverThumbnailId: await copyEventFile(tx, original.coverThumbnailId, copyId),
  });
}
