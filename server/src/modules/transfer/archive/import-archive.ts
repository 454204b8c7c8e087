import type { Context, Transaction } from '../../../kernel/context.js';
import { RateLimit } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { insertWishThemes } from '../../casting/index.js';
import { insertPlannedMessages } from '../../communications/index.js';
import { createEvent, creationRefusal, storeCover } from '../../events/index.js';
import type { FileContent, Upload } from '../../files/index.js';
import { createTeamColumn } from '../../participants/index.js';
import { insertStory, type PortableStory } from '../../story/index.js';
import { type Archive, readArchive } from './read-archive.js';
import { at } from './refusals.js';
import { insertTicketing } from './ticketing.js';

const uploads = new RateLimit('archive', 30, 60);

function insertArchivedStory(tx: Transaction, eventId: string, { content, files }: Archive): Promise<void> {
  const fileOf = (id: string): FileContent & { name: string } =>
    files.get(id) as FileContent & { name: string };
  const described = content.story.files.map((file) => {
    const { name, contentType, bytes } = fileOf(file.id);
    return { ...file, name, contentType, size: bytes.length };
  });
  // A text that is absent is stored as null.
  const story = { ...content.story, files: described } as PortableStory;
  return insertStory(tx, eventId, story, content.tiers, (id) => Promise.resolve(fileOf(id)));
}

async function insertArchive(tx: Transaction, archive: Archive): Promise<string> {
  const { content, cover } = archive;
  const event = await createEvent(tx, { ...content.settings, visibility: 'PRIVATE' });
  if (cover) await storeCover(tx, event.id, cover);
  await insertTicketing(tx, event, content);
  for (const [index, { name, isRequirement }] of content.teamColumns.entries())
    await at(`colonne ${index + 1}`, () => createTeamColumn(tx, event.id, name, isRequirement));
  await insertArchivedStory(tx, event.id, archive);
  await insertWishThemes(tx, event.id, content.wishThemes);
  await insertPlannedMessages(tx, event.id, content);
  await recordAudit(tx, 'archive.imported', { eventId: event.id });
  return event.id;
}

/** Returns the new event's id. The upload is read only once the viewer is known to have room for one. */
export async function importArchive(ctx: Context, read: () => Promise<Upload>): Promise<string> {
  const refusal = await creationRefusal(ctx);
  if (refusal) throw refusal;
  await uploads.enforce(ctx, ctx.requireViewer().id);
  const archive = await readArchive(ctx, (await read()).bytes);
  return ctx.transaction((tx) => insertArchive(tx, archive));
}
