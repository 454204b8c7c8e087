import { sendCommunication } from '../modules/communications/index.js';
import { createEvent, updateEvent } from '../modules/events/index.js';
import { rateEvent } from '../modules/ratings/index.js';
import { cancelRegistration, createTier, findTiers, register } from '../modules/registrations/index.js';
import { acceptInvitation, inviteTeamMember, listReceivedInvitations } from '../modules/teams/index.js';
import { buildCommunity } from './community.js';
import { type DemoEvent, LIGHTHOUSE, OTHER_EVENTS, TRUCE } from './content/events.js';
import { stageCorrespondence } from './correspondence.js';
import { stagePaperwork, stagePayments } from './paperwork.js';
import type { People } from './people.js';
import type { Stage } from './stage.js';
import { stageWishes } from './wishes.js';
import { writeGame } from './write-game.js';
import { writeTruce } from './write-truce.js';

const REVIEWS = [
  'Des intrigues qui se croisent sans arrêt. Je n’ai pas vu passer le temps.',
  'Très bon accueil. Le briefing aurait pu être plus court.',
  'Un beau décor, mais mon personnage avait peu à faire sur la fin.',
];

interface StagedEvent {
  eventId: string;
  registrationIds: string[];
}

async function stageEvent(stage: Stage, people: People, plan: DemoEvent): Promise<StagedEvent> {
  const ownerId = people[plan.owner];
  const eventDate = plan.start && stage.dateOf(plan.start.day, plan.start.hour);
  const { id: eventId } = await createEvent(await stage.as(ownerId, plan.createdOn), {
    ...plan.fields,
    eventDate,
  });

  for (const tier of plan.tiers ?? [])
    await createTier(await stage.as(ownerId, plan.createdOn), eventId, tier);
  const [, firstTier, secondTier] = await findTiers(await stage.as(ownerId, 0), [eventId]);

  const players = people.players.slice(...plan.players);
  const registrationIds: string[] = [];
  for (const [index, playerId] of players.entries()) {
    // Most people register early.
    const day = plan.createdOn + 1 + Math.floor(30 * (index / players.length) ** 2);
    const tierId = (index % 5 === 4 ? secondTier : firstTier)?.id;
    registrationIds.push((await register(await stage.as(playerId, day), eventId, { tierId })).id);
  }
  if (plan.tiers) await stagePaperwork(stage, ownerId, eventId, registrationIds);
  if (plan.status === 'COMPLETED' || plan === LIGHTHOUSE) {
    // joueur1 and joueur2 have yet to pay for the next game.
    const payers = registrationIds.slice(plan === LIGHTHOUSE ? 2 : 0);
    await stagePayments(await stage.as(ownerId, plan.createdOn + 31), payers);
  }
  if (plan.message) {
    const message = { ...plan.message, eventId, recipientType: 'PARTICIPANTS' as const };
    await sendCommunication(await stage.as(ownerId, plan.createdOn + 32), message);
  }
  if (plan.lastDropout !== undefined) {
    const tx = await stage.as(players[plan.lastDropout] ?? null, 0);
    await cancelRegistration(tx, registrationIds[plan.lastDropout] ?? '');
  }
  if (plan.status) await updateEvent(await stage.as(ownerId, 0), eventId, { status: plan.status });
  if (plan.status === 'COMPLETED' && plan.start) {
    // joueur1 has yet to rate the latest game.
    const raters = players.slice(plan.start.day > -90 ? 1 : 0, 8);
    for (const [index, playerId] of raters.entries()) {
      await rateEvent(await stage.as(playerId, plan.start.day + 3), eventId, {
        score: 5 - (index % 3),
        review: REVIEWS[index],
      });
    }
  }
  return { eventId, registrationIds };
}

async function writeAndCast(
  stage: Stage,
  people: People,
  { eventId, registrationIds }: StagedEvent,
): Promise<void> {
  const post = { role: 'GAME_MASTER', notes: 'Tient le rôle du brigadier, en fin de soirée.' } as const;
  await inviteTeamMember(await stage.as(people.organizer, -15), eventId, 'mj@example.org', post);
  const gameMaster = await stage.as(people.gameMaster, -14);
  for (const { id } of await listReceivedInvitations(gameMaster)) await acceptInvitation(gameMaster, id);

  await writeGame(await stage.as(people.organizer, -7), eventId, people.organizer, registrationIds);
  await stageWishes(stage, people, eventId, registrationIds);
}

/** A year in the life of a fictional association, the Compagnie des Lanternes. */
export async function playSeason(stage: Stage, people: People): Promise<void> {
  const oldestFirst = [LIGHTHOUSE, TRUCE, ...OTHER_EVENTS].sort((a, b) => a.createdOn - b.createdOn);
  for (const plan of oldestFirst) {
    const staged = await stageEvent(stage, people, plan);
    if (plan === TRUCE)
      await writeTruce(await stage.as(people.organizer, -3), staged.eventId, staged.registrationIds);
    if (plan !== LIGHTHOUSE) continue;
    await writeAndCast(stage, people, staged);
    await buildCommunity(stage, people, staged.eventId);
    await stageCorrespondence(stage, people.organizer, staged.eventId);
  }
}
