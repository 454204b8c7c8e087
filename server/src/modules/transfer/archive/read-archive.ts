import type { Context } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { type Cover, encodeCover } from '../../events/index.js';
import { type FileContent, refuseLargeUpload, type Upload } from '../../files/index.js';
import { holderOf, prepareAttachment, preparePicture } from '../../story/index.js';
import { shown } from '../text.js';
import { type Entries, unpack } from './container.js';
import { type Content, COVER_PATH, pathOfFile, readContent } from './content.js';
import { at, damaged, overLimit } from './refusals.js';

/** Checked, with its pictures encoded again. */
export interface Archive {
  content: Content;
  cover: Cover | null;
  files: Map<string, FileContent & { name: string }>;
}

/** Each file passes as if it were uploaded by itself. */
function uploadOf(name: string, bytes: Buffer): Upload {
  if (bytes.length > LIMITS.uploadBytes) throw refuseLargeUpload(name, LIMITS.uploadBytes);
  return { name, bytes };
}

async function readFiles(ctx: Context, { story }: Content, entries: Entries): Promise<Archive['files']> {
  const files: Archive['files'] = new Map();
  let size = 0;
  for (const [index, file] of story.files.entries()) {
    const bytes = entries.get(pathOfFile(file));
    if (!bytes) throw damaged(`il lui manque le fichier ${shown(file.name)}`);
    const prepare = holderOf(file) ? prepareAttachment : preparePicture;
    const prepared = await at(`fichier ${index + 1}`, () => prepare(ctx, uploadOf(file.name, bytes)));
    size += prepared.bytes.length;
    if (size > LIMITS.archiveInflatedBytes)
      throw overLimit(`${LIMITS.archiveInflatedBytes / 1e6}\u00a0Mo une fois ses images converties`);
    files.set(file.id, prepared);
  }
  return files;
}

/** It stores nothing. Call it outside a transaction. */
export async function readArchive(ctx: Context, bytes: Buffer): Promise<Archive> {
  const entries = await unpack(ctx, bytes);
  const content = readContent(entries);
  const cover = entries.get(COVER_PATH);
  return {
    content,
    cover: cover ? await at('couverture', () => encodeCover(ctx, uploadOf(COVER_PATH, cover))) : null,
    files: await readFiles(ctx, content, entries),
  };
}
