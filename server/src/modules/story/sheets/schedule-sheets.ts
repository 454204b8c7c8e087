import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { counted, quoted } from '../../../kernel/french.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { recordAudit } from '../../audit/index.js';
import { type EventUpdate, GameEvent, lockEvent, movedTime, rereadEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { actAs } from '../../roles/index.js';
import { requireCharacters } from '../characters/require-characters.js';
import { storyPaths } from '../story-paths.js';
import { releaseSheets, type Selection } from './publish-sheets.js';
import { SheetRelease } from './sheet-release.entity.js';

export function findRelease(ctx: Context, id: string): Promise<SheetRelease> {
  return findOrRefuse(ctx.db, SheetRelease, id, 'Cette publication a déjà eu lieu, ou a été annulée.');
}

export async function scheduleSheets(
  tx: Transaction,
  eventId: string,
  at: Date,
  selection: Selection,
): Promise<GameEvent> {
  if (at <= tx.now) throw invalidFields({ at: 'Choisissez un moment à venir.' });
  const characterIds = selection.characterIds ? [...new Set(selection.characterIds)] : null;
  if (characterIds?.length === 0) throw invalidFields({ characterIds: 'Choisissez au moins un personnage.' });
  const event = await lockEvent(tx, eventId);
  if (event.status === 'CANCELLED')
    throw new Refusal('INVALID_STATE', 'Cet événement est annulé : rien ne peut y être programmé.');
  if (characterIds) await requireCharacters(tx, eventId, characterIds, 'characterIds');
  requireRoom(
    await tx.db.countBy(SheetRelease, { eventId }),
    LIMITS.releasesPerEvent,
    'publications programmées',
  );
  const { stage = 'FULL' } = selection;
  await tx.db.insert(SheetRelease, {
    id: newId(),
    eventId,
    at,
    stage,
    characterIds,
    createdBy: tx.requireViewer().id,
    decidedAt: tx.now,
  });
  await recordAudit(tx, 'sheets.scheduled', { eventId });
  return event;
}

export async function cancelSheetRelease(tx: Transaction, id: string): Promise<GameEvent> {
  const event = await lockEvent(tx, (await findRelease(tx, id)).eventId);
  // Read again under the lock: it may have just run.
  await tx.db.delete(SheetRelease, (await findRelease(tx, id)).id);
  await recordAudit(tx, 'sheets.unscheduled', { eventId: event.id });
  return event;
}

/** They keep their distance from the start, unless that would put them in the past. */
export async function moveReleases(tx: Transaction, { before, after }: EventUpdate): Promise<void> {
  if (before.eventDate?.getTime() === after.eventDate?.getTime()) return;
  for (const { id, at } of await tx.db.findBy(SheetRelease, { eventId: after.id })) {
    const moved = movedTime(at, before, after.eventDate, tx.now);
    if (moved) await tx.db.update(SheetRelease, id, { at: moved });
  }
}

async function runRelease(tx: Transaction, release: SheetRelease): Promise<void> {
  const event = await lockEvent(tx, release.eventId);
  const { affected } = await tx.db.delete(SheetRelease, release.id);
  if (!affected || event.status === 'CANCELLED') return;
  const { problems } = await releaseSheets(tx, event, release);
  if (problems.length === 0) return;
  await notifyUsers(tx, [tx.requireViewer().id], {
    subject: `${counted(problems.length, 'fiche non publiée', 'fiches non publiées')} – ${event.title}`,
    paragraphs: [
      `La publication programmée pour ${quoted(event.title)} a retenu les fiches dont un accord est incomplet, ou qui ont été retirées entre-temps. Vérifiez-les, puis publiez-les.`,
    ],
    action: { label: 'Voir les fiches', path: storyPaths(event.id).sheets },
  });
}

/** In its author's name, or in the owner's once its author has lost the right: players were promised a date. */
export async function runDueReleases(ctx: Context): Promise<void> {
  const due = await ctx.db
    .createQueryBuilder(SheetRelease, 'release')
    .innerJoin(GameEvent, 'event', 'event.id = release.eventId')
    .where('release.at <= :now', { now: ctx.now })
    .orderBy('release.at')
    .getMany();
  for (const release of due) {
    const mayPublish = ({ viewer }: Context): boolean =>
      hasTeamRights(viewer, release.eventId, 'ORGANIZER', 'STORY');
    let actor = await actAs(ctx, release.createdBy);
    if (!mayPublish(actor)) actor = await actAs(ctx, (await rereadEvent(ctx, release.eventId)).ownerId);
    if (mayPublish(actor)) await actor.transaction((tx) => runRelease(tx, release));
  }
}
