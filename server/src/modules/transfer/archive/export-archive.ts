import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { type Download, safeFileName } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import { recordAudit } from '../../audit/index.js';
import { findCastingSettings } from '../../casting/index.js';
import { findPlannedMessages } from '../../communications/index.js';
import { type GameEvent, lockEvent, requireTeamRights } from '../../events/index.js';
import { StoredFile } from '../../files/index.js';
import { findTeamColumns } from '../../participants/index.js';
import { findTiers } from '../../registrations/index.js';
import { findStoryToCopy, readStoryFiles } from '../../story/index.js';
import { type Entries, pack } from './container.js';
import { CONTENT_PATH, COVER_PATH, pathOfFile, settingsSchema, teamColumnSchema } from './content.js';
import { fieldsIn } from './schema-parts.js';
import { describeStory } from './story-schema.js';
import { describeTicketing } from './ticketing.js';

/** An archive that no instance would take back is worse than none. */
function requireImportable(size: number): void {
  if (size <= LIMITS.archiveBytes) return;
  throw new Refusal(
    'LIMIT_REACHED',
    `Cette archive pèserait ${Math.ceil(size / 1e6)}\u00a0Mo, pour une limite de ${LIMITS.archiveBytes / 1e6}\u00a0Mo : retirez ou allégez des pièces jointes.`,
  );
}

async function describeSettings(ctx: Context, event: GameEvent): Promise<object> {
  // With tiers, the event shows the lowest price, and its hidden tier keeps the single one.
  const [single, ...named] = await findTiers(ctx, [event.id]);
  const { priceCents } = single && named.length > 0 ? single : event;
  return { ...fieldsIn(settingsSchema)(event), priceCents };
}

/** Under the event's lock, so that no edit falls between two reads. */
async function gather(tx: Transaction, eventId: string): Promise<{ title: string; entries: Entries }> {
  const event = await lockEvent(tx, eventId);
  const story = await findStoryToCopy(tx, eventId);
  requireImportable(story.files.reduce((sum, { size }) => sum + size, 0));
  const readsColumns = hasTeamRights(tx.viewer, eventId, 'ORGANIZER', 'PARTICIPANTS');
  const content = {
    settings: await describeSettings(tx, event),
    ...(await describeTicketing(tx, eventId)),
    teamColumns: readsColumns ? (await findTeamColumns(tx, [eventId])).map(fieldsIn(teamColumnSchema)) : [],
    story: describeStory(story),
    wishThemes: (await findCastingSettings(tx, eventId)).themes,
    ...(await findPlannedMessages(tx, eventId)),
  };
  const entries: Entries = new Map([[CONTENT_PATH, Buffer.from(JSON.stringify(content, null, 2))]]);
  if (event.coverId)
    entries.set(COVER_PATH, (await tx.db.findOneByOrFail(StoredFile, { id: event.coverId })).bytes);
  const fileIds = story.files.map(({ id }) => id);
  for (const [id, { name, bytes }] of await readStoryFiles(tx, eventId, fileIds))
    entries.set(pathOfFile({ id, name }), bytes);
  return { title: event.title, entries };
}

export async function exportArchive(ctx: Context, eventId: string): Promise<Download> {
  await requireTeamRights(ctx, eventId, 'ORGANIZER', 'STORY');
  const { title, entries } = await ctx.transaction((tx) => gather(tx, eventId));
  const bytes = await pack(ctx, entries);
  requireImportable(bytes.length);
  await recordAudit(ctx, 'archive.exported', { eventId });
  return { name: `${safeFileName(title)}.coulisses.zip`, contentType: 'application/zip', bytes };
}
