import { Any, IsNull, Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import { groupBy, insertAll, newId } from '../../../kernel/rows.js';
import { type Letter, User } from '../../accounts/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { Registration } from '../../registrations/index.js';
import { liveAssignments } from '../cast/assignment.loaders.js';
import { findStories } from '../find-stories.js';
import { composerOf, sheetStatusOf } from './sheet-content.js';
import { Sheet } from './sheet.entity.js';
import { latestSheets } from './sheet.loaders.js';

/** It holds a link and none of the story: a mail can be forwarded, or read over a shoulder. */
function sheetLetter(event: GameEvent, isUpdate: boolean, query = ''): Letter {
  return {
    subject: `${isUpdate ? 'Votre fiche a été mise à jour' : 'Votre fiche de personnage est prête'} – ${event.title}`,
    paragraphs: [
      `Votre fiche pour ${quoted(event.title)} ${isUpdate ? 'a changé depuis sa dernière publication' : 'vous attend'}.`,
      'Elle contient vos secrets. Lisez-la à l’abri des regards.',
    ],
    action: { label: 'Lire ma fiche', path: `/events/${event.id}/sheet${query}` },
    topic: 'SHEETS',
  };
}

type Draft = Omit<Sheet, 'publishedBy' | 'publishedAt' | 'isRead'> & { registrationId: string };

/** The next version of each cast character's sheet that differs from the one its player has. */
async function draftChangedSheets(tx: Transaction, eventId: string): Promise<Draft[]> {
  const assignments = await liveAssignments(tx, 'eventId', [eventId]);
  const compose = composerOf((await findStories(tx, [eventId]))(eventId));
  const registrationIds = assignments.map(({ registrationId }) => registrationId);
  const published = new Map(
    (await latestSheets(tx, registrationIds)).map((sheet) => [sheet.assignmentId, sheet]),
  );

  return assignments.flatMap(({ id: assignmentId, characterId, registrationId }) => {
    const [previous, content] = [published.get(assignmentId), compose(characterId)];
    if (!content || sheetStatusOf(previous, content) === 'PUBLISHED') return [];
    return {
      ...content,
      id: newId(),
      eventId,
      assignmentId,
      registrationId,
      number: (previous?.number ?? 0) + 1,
    };
  });
}

async function tellPlayers(tx: Transaction, event: GameEvent, drafts: Draft[]): Promise<void> {
  const draftsByRegistration = groupBy(drafts, ({ registrationId }) => registrationId);
  const registrations = await tx.db.findBy(Registration, { id: Any([...draftsByRegistration.keys()]) });
  const onlyHasUpdates = ({ id }: Registration): boolean =>
    !draftsByRegistration.get(id)?.some(({ number }) => number === 1);
  const children = await tx.db.findBy(User, {
    id: Any(registrations.map(({ userId }) => userId)),
    guardianId: Not(IsNull()),
  });
  const isOfChild = ({ userId }: Registration): boolean => children.some(({ id }) => id === userId);
  // Their parent may play too, and must not land on the wrong sheet.
  for (const one of registrations.filter(isOfChild))
    await notifyUsers(tx, [one.userId], sheetLetter(event, onlyHasUpdates(one), `?registration=${one.id}`));
  const others = registrations.filter((one) => !isOfChild(one));
  for (const [isUpdate, group] of groupBy(others, onlyHasUpdates)) {
    const userIds = group.map(({ userId }) => userId);
    await notifyUsers(tx, userIds, sheetLetter(event, isUpdate));
  }
}

export async function publishSheets(tx: Transaction, eventId: string): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const drafts = await draftChangedSheets(tx, eventId);
  if (drafts.length === 0) return event;

  const publication = { publishedBy: tx.requireViewer().id, publishedAt: tx.now };
  await insertAll(
    tx.db,
    Sheet,
    drafts.map((draft) => ({ ...draft, ...publication })),
  );
  await tellPlayers(tx, event, drafts);
  await recordAudit(tx, 'sheets.published', { eventId, details: { count: drafts.length } });
  return event;
}
