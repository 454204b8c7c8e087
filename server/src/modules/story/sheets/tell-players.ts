import { Any } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { type Letter, User } from '../../accounts/index.js';
import type { GameEvent } from '../../events/index.js';
import { leaveInInboxes, notifyUsers } from '../../inbox/index.js';
import { Registration } from '../../registrations/index.js';
import { readCommunicationSettings } from '../../settings/index.js';

export type News = 'TEASER' | 'FULL' | 'UPDATE' | 'REVEAL';

const WORDING: Record<News, [subject: string, state: string, advice: string]> = {
  TEASER: [
    'Découvrez votre personnage',
    'commence : nom, présentation et costume vous attendent',
    'Le reste vous sera envoyé plus tard.',
  ],
  FULL: [
    'Votre fiche de personnage est prête',
    'vous attend',
    'Elle contient vos secrets. Lisez-la à l’abri des regards.',
  ],
  REVEAL: ['Un document vous est remis', 'contient un nouveau document', 'Lisez-le à l’abri des regards.'],
  UPDATE: [
    'Votre fiche a été mise à jour',
    'a changé depuis sa dernière publication',
    'Elle vous montre ce qui a changé. Lisez-la à l’abri des regards.',
  ],
};

/** It holds a link and none of the story: a mail can be forwarded, or read over a shoulder. */
function sheetLetter(event: GameEvent, news: News, query = ''): Letter {
  const [subject, state, advice] = WORDING[news];
  return {
    event,
    subject: `${subject} – ${event.title}`,
    paragraphs: [`Votre fiche pour ${quoted(event.title)} ${state.replace(' :', '\u00a0:')}.`, advice],
    action: { label: 'Lire ma fiche', path: `/events/${event.id}/sheet${query}` },
    topic: 'SHEETS',
  };
}

/** Someone whom the team added has no sheet to open until they have accepted their registration. */
function claimLetter(event: GameEvent, news: News): Letter {
  const letter = sheetLetter(event, news);
  return {
    ...letter,
    paragraphs: [
      ...letter.paragraphs,
      'Pour l’ouvrir, connectez-vous ou créez un compte avec cette adresse, puis acceptez l’inscription que l’équipe a faite pour vous.',
    ],
    action: { label: 'Lire ma fiche', path: '/user/invitations' },
  };
}

/** News of a sheet always reaches the inbox, and goes by mail too unless the team turned that off. */
export async function findTeller(tx: Transaction, eventId: string): Promise<typeof notifyUsers> {
  const { assignmentNotifications } = await readCommunicationSettings(tx, eventId);
  return assignmentNotifications ? notifyUsers : leaveInInboxes;
}

/** One letter per registration, however many roles it holds. */
export async function tellPlayers(
  tx: Transaction,
  event: GameEvent,
  releases: { registrationId: string; news: News }[],
): Promise<void> {
  const byRegistration = groupBy(releases, ({ registrationId }) => registrationId);
  const registrations = await tx.db.findBy(Registration, { id: Any([...byRegistration.keys()]) });
  const newsFor = ({ id }: Registration): News =>
    byRegistration.get(id)?.find(({ news }) => news !== 'UPDATE')?.news ?? 'UPDATE';
  const people = await tx.db.findBy(User, { id: Any(registrations.map(({ userId }) => userId)) });
  const children = new Set(people.filter(({ guardianId }) => guardianId).map(({ id }) => id));
  const unclaimed = new Set(people.filter(({ unclaimedEventId }) => unclaimedEventId).map(({ id }) => id));
  const tell = await findTeller(tx, event.id);
  const isOfChild = ({ userId }: Registration): boolean => children.has(userId);
  // Their parent may play too, and must not land on the wrong sheet.
  for (const one of registrations.filter(isOfChild))
    await tell(tx, [one.userId], sheetLetter(event, newsFor(one), `?registration=${one.id}`));
  const others = registrations.filter((one) => !isOfChild(one));
  for (const [news, group] of groupBy(others, newsFor)) {
    const userIds = group.map(({ userId }) => userId);
    await tell(
      tx,
      userIds.filter((id) => !unclaimed.has(id)),
      sheetLetter(event, news),
    );
    await tell(
      tx,
      userIds.filter((id) => unclaimed.has(id)),
      claimLetter(event, news),
    );
  }
}
