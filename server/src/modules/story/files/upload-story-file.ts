import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatNumber } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import type { ImageShape } from '../../../kernel/ports.js';
import { RateLimit } from '../../accounts/index.js';
import { lockEvent, requireTeamRights } from '../../events/index.js';
import { reencodeImage, refuseUpload, storeFile, type Upload } from '../../files/index.js';
import { characters } from '../characters/character.entity.js';
import { createCharacter } from '../characters/write-character.js';
import { documents } from '../documents/document.entity.js';
import { factions } from '../factions/faction.entity.js';
import type { OpenedFile } from './read-story-files.js';
import { type Holder, StoryFile, storyFiles } from './story-file.entity.js';

/** JPEG, which a PDF can hold as it is. */
const PICTURE: ImageShape = { width: 1400, height: 1400, format: 'jpeg', fit: 'inside' };
/** A map or a scanned page must stay legible. */
const ATTACHED_IMAGE: ImageShape = { ...PICTURE, width: 3000, height: 3000 };

/** What keeps files in order in a folder: « 01 - La Comtesse ». */
const RANK = /^\d{1,2}[\s.-]+(?=\p{Lu})/u;

const uploads = new RateLimit('story-file', 600, 60);

/** The upload is read only once the viewer's rights are known. */
type ReadUpload = () => Promise<Upload>;

const HOLDER_COLUMNS = { characters: 'characterId', factions: 'factionId', documents: 'documentId' };

function stemOf(name: string): string {
  const stem = name
    .normalize()
    .toWellFormed()
    .replace(/\.\w{1,5}$/, '')
    .replace(/[\p{Cc}\p{Cf}\s/\\]+/gu, ' ');
  return stem.trim() || 'Sans nom';
}

function isPdf({ bytes }: Upload): boolean {
  return bytes.subarray(0, 1024).includes('%PDF-');
}

function preparePdf(upload: Upload): OpenedFile {
  const { name, bytes } = upload;
  if (!isPdf(upload)) throw refuseUpload('VALIDATION', name, 'n’est pas un PDF');
  if (!bytes.includes('%%EOF')) throw refuseUpload('VALIDATION', name, 'est un PDF incomplet ou endommagé');
  return { name: `${stemOf(name)}.pdf`, contentType: 'application/pdf', bytes };
}

export async function preparePicture(ctx: Context, upload: Upload, shape = PICTURE): Promise<OpenedFile> {
  return { name: `${stemOf(upload.name)}.jpg`, ...(await reencodeImage(ctx, upload, shape)) };
}

/** Call it outside a transaction. */
export async function prepareAttachment(ctx: Context, upload: Upload): Promise<OpenedFile> {
  if (isPdf(upload) || /\.pdf$/i.test(upload.name)) return preparePdf(upload);
  return preparePicture(ctx, upload, ATTACHED_IMAGE).catch((error: unknown) => {
    const isUnreadable = error instanceof Refusal && error.extensions.code === 'VALIDATION';
    throw isUnreadable
      ? refuseUpload('VALIDATION', upload.name, 'n’est ni un PDF ni une image lisible')
      : error;
  });
}

/** Returns its id. With no holder it is a picture. */
export async function storeStoryFile(
  tx: Transaction,
  eventId: string,
  file: OpenedFile,
  holder?: Partial<Holder>,
): Promise<string> {
  const { name, contentType, bytes } = file;
  const item = await storyFiles.append(tx, eventId);
  const [{ used }] = await tx.db.query<[{ used: string }]>(
    'SELECT coalesce(sum(size), 0)::text AS used FROM story_files WHERE event_id = $1 AND deleted_at IS NULL',
    [eventId],
  );
  if (Number(used) + bytes.length > LIMITS.storyBytesPerEvent)
    throw refuseUpload(
      'LIMIT_REACHED',
      name,
      `ferait dépasser ${formatNumber(LIMITS.storyBytesPerEvent / 1e6)}\u00a0Mo de fichiers à cet événement`,
    );
  const row = {
    ...item,
    ...holder,
    id: await storeFile(tx, { eventId }, file),
    name,
    contentType,
    size: bytes.length,
  };
  // Only attachments are journalled: a picture is part of an edit.
  await (holder ? storyFiles.insert(tx, row) : tx.db.insert(StoryFile, row));
  return row.id;
}

async function admit(ctx: Context, eventId: string, read: ReadUpload): Promise<Upload> {
  await requireTeamRights(ctx, eventId, 'ORGANIZER', 'STORY');
  await uploads.enforce(ctx, ctx.requireViewer().id);
  return read();
}

export async function uploadPicture(ctx: Context, eventId: string, read: ReadUpload): Promise<string> {
  const file = await preparePicture(ctx, await admit(ctx, eventId, read));
  return ctx.transaction((tx) => storeStoryFile(tx, eventId, file));
}

export async function uploadAttachment(
  ctx: Context,
  of: keyof typeof HOLDER_COLUMNS,
  id: string,
  read: ReadUpload,
): Promise<string> {
  ctx.requireViewer();
  const { eventId } = await { characters, factions, documents }[of].find(ctx, id);
  const file = await prepareAttachment(ctx, await admit(ctx, eventId, read));
  const holder = { [HOLDER_COLUMNS[of]]: id };
  return ctx.transaction(async (tx) => {
    await lockEvent(tx, eventId);
    // A corrected PDF keeps its name. Pictures may share one, as a phone calls each « image ».
    if (file.contentType === 'application/pdf')
      for (const former of await tx.db.findBy(StoryFile, { ...holder, name: file.name }))
        await storyFiles.delete(tx, former.id);
    return storeStoryFile(tx, eventId, file, holder);
  });
}

/** Returns the id of a new character, named after the file. */
export async function uploadSheet(ctx: Context, eventId: string, read: ReadUpload): Promise<string> {
  const file = preparePdf(await admit(ctx, eventId, read));
  const name = stemOf(file.name.replaceAll('_', ' ').replace(RANK, ''));
  return ctx.transaction(async (tx) => {
    const { id: characterId } = await createCharacter(tx, eventId, { name, writingStatus: 'DONE' });
    await storeStoryFile(tx, eventId, file, { characterId });
    return characterId;
  });
}
