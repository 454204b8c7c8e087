import { differenceInDays } from 'date-fns/differenceInDays';
import { Field, ObjectType } from 'type-graphql';
import { counted, quoted, typeset } from '../../kernel/french.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { unreadConversations } from '../conversations/index.js';
import { eventAbilitiesOf, type GameEvent, hasStarted, isOver } from '../events/index.js';
import { loadLacksConsent } from '../participants/index.js';
import { loadAlerts, loadAccount, loadStandings } from '../payments/index.js';
import { Rating } from '../ratings/index.js';
import { Registration } from '../registrations/index.js';
import { liveAssignments, loadEventCharacters, loadSheetStatus } from '../story/index.js';
import { daysRemaining } from './figures.js';
import { loadStatusCounts } from './stats.loaders.js';

/** From then on, too few registrations is a reason to act. */
const WORRY_DAYS = 30;
/** How long after a game its ratings are worth asking for. */
const RATING_DAYS = 30;
/** Up to it, the event's own tab leads step by step. A larger cast needs the sheets' desk. */
const SMALL_CAST = 20;

@ObjectType()
export class TeamTask {
  @Field(() => String) label!: string;
  @Field(() => String) path!: string;
}

type Candidate = [applies: boolean, label: string, path: string];

async function messages(ctx: RequestContext, { id: eventId }: GameEvent): Promise<Candidate[]> {
  const unread = await unreadConversations(ctx).andWhere({ eventId }).getCount();
  return [[unread > 0, `Répondre à ${counted(unread, 'conversation')}`, '/user/messages?tab=conversations']];
}

async function seats(ctx: RequestContext, event: GameEvent): Promise<Candidate[]> {
  const counts = await loadStatusCounts(ctx, event.id);
  const waiting = counts.find(({ status }) => status === 'WAITING_LIST')?.count ?? 0;
  const missing = event.minParticipants - event.currentParticipants;
  const isNear = (daysRemaining(event, ctx.now) ?? Infinity) <= WORRY_DAYS;
  const isEmpty = counts.every(({ status }) => status === 'CANCELLED');
  const page = `/events/${event.id}`;
  return [
    [isEmpty && event.visibility !== 'PRIVATE', 'Faire venir les joueurs', `${page}/manage/participants`],
    [
      isNear && !isEmpty && missing > 0,
      `Trouver encore ${counted(missing, 'participant')} pour atteindre le minimum`,
      page,
    ],
    [
      waiting > 0,
      `${counted(waiting, 'personne')} en liste d’attente : ajouter des places ?`,
      `${page}/${event.highestPriceCents === null ? 'edit' : 'manage/tickets'}`,
    ],
  ];
}

async function decisions(
  ctx: RequestContext,
  { id: eventId, registrationMode, offersPaused }: GameEvent,
): Promise<Candidate[]> {
  const count = await ctx.db.countBy(Registration, { eventId, pendingReason: 'SELECTION' });
  const [verb, page] =
    registrationMode === 'LOTTERY'
      ? ['Tirer au sort', 'tickets']
      : ['Répondre à', 'participants?status=pending'];
  const home = `/events/${eventId}/manage`;
  return [
    [count > 0, `${verb} ${counted(count, 'candidature')}`, `${home}/${page}`],
    [offersPaused, 'Les propositions de places sont suspendues : les reprendre ?', `${home}/tickets`],
  ];
}

async function consents(ctx: RequestContext, { id: eventId }: GameEvent): Promise<Candidate[]> {
  const seated = await ctx.db.findBy(Registration, { eventId, status: 'CONFIRMED' });
  const count = (await Promise.all(seated.map((one) => loadLacksConsent(ctx, one)))).filter(Boolean).length;
  return [
    [
      count > 0,
      `Obtenir ${counted(count, 'autorisation parentale', 'autorisations parentales')}`,
      `/events/${eventId}/manage/participants?status=confirmed&missing=guardian_consent`,
    ],
  ];
}

async function money(ctx: RequestContext, event: GameEvent): Promise<Candidate[]> {
  const standings = await loadStandings(ctx, event);
  const alerts = (await loadAlerts(ctx, event.id)).length;
  const owed = standings.filter(({ owedCents }) => owedCents > 0).length;
  const late = standings.filter(({ overdueCents }) => overdueCents > 0).length;
  const page = `/events/${event.id}/manage/payments`;
  return [
    [
      Boolean((await loadAccount(ctx, event.id))?.failureReason),
      'Le paiement en ligne ne répond plus : vérifier le compte',
      `${page}?tab=settings`,
    ],
    [alerts > 0, `Vérifier ${counted(alerts, 'paiement signalé', 'paiements signalés')}`, page],
    [owed > 0, `Rembourser ${counted(owed, 'personne')}`, `${page}?tab=accounts&show=owed`],
    [late > 0, `Relancer ${counted(late, 'paiement')} en retard`, `${page}?tab=accounts&show=overdue`],
  ];
}

function settings(event: GameEvent): Candidate[] {
  const editor = `/events/${event.id}/edit`;
  const isDraft = event.visibility === 'PRIVATE' && event.heldSeats === 0 && event.hiddenReason === null;
  return [
    [event.eventDate === null, 'Fixer la date', editor],
    [event.location === null, 'Indiquer le lieu', editor],
    [event.description === null, 'Écrire une description', editor],
    [isDraft, 'L’événement est privé : le rendre public, ou y inviter vos joueurs', editor],
  ];
}

async function cast(ctx: RequestContext, event: GameEvent): Promise<Candidate[]> {
  const characters = await loadEventCharacters(ctx, event.id);
  const assignments = await liveAssignments(ctx, 'eventId', [event.id]);
  const statuses = await Promise.all(assignments.map((assignment) => loadSheetStatus(ctx, assignment)));
  const unsent = statuses.filter((status) => status !== 'PUBLISHED').length;
  const uncast =
    event.currentParticipants - new Set(assignments.map(({ registrationId }) => registrationId)).size;
  const taken = new Set(assignments.map(({ characterId }) => characterId));
  const vacant = characters.filter(({ id, kind }) => kind === 'PLAYER' && !taken.has(id)).length;
  const tab = `/events/${event.id}${characters.length <= SMALL_CAST ? '?tab=characters' : '/characters?tab=sheets'}`;
  return [
    [characters.length === 0, 'Ajouter les personnages : déposer leurs PDF ou les écrire', tab],
    [
      unsent > 0,
      `Publier ${counted(unsent, 'fiche nouvelle ou modifiée', 'fiches nouvelles ou modifiées')}`,
      tab,
    ],
    [characters.length > 0 && uncast > 0, `Donner un rôle à ${counted(uncast, 'participant')}`, tab],
    [
      assignments.length > 0 && uncast === 0 && vacant > 0,
      `Trouver un joueur pour ${counted(vacant, 'rôle vacant', 'rôles vacants')}`,
      tab,
    ],
  ];
}

async function ratings(ctx: RequestContext, event: GameEvent): Promise<Candidate[]> {
  const isFresh = event.eventDate !== null && differenceInDays(ctx.now, event.eventDate) <= RATING_DAYS;
  const isDue =
    isFresh && event.currentParticipants > 0 && !(await ctx.db.existsBy(Rating, { eventId: event.id }));
  return [[isDue, 'Demander leur avis aux joueurs', `/events/${event.id}/manage/reviews`]];
}

export async function listTeamTasks(ctx: RequestContext, event: GameEvent): Promise<TeamTask[]> {
  const can = eventAbilitiesOf(ctx.viewer, event.id);
  const isLive = event.status !== 'CANCELLED' && !isOver(event, ctx.now);
  const candidates = await messages(ctx, event);
  if (event.hiddenReason !== null) {
    candidates.unshift([
      true,
      `Un administrateur a masqué l’événement : ${quoted(event.hiddenReason)}. Nous écrire`,
      '/contact',
    ]);
  }
  if (can.manageMoney) candidates.push(...(await money(ctx, event)));
  const isAhead = isLive && !hasStarted(event, ctx.now);
  if (isAhead && can.manageRegistrations) candidates.push(...(await decisions(ctx, event)));
  if (isLive && can.manageRegistrations) candidates.push(...(await consents(ctx, event)));
  if (isLive && can.writeStory) candidates.push(...(await cast(ctx, event)));
  if (isAhead && can.edit) candidates.push(...settings(event), ...(await seats(ctx, event)));
  if (!isLive && event.status !== 'CANCELLED' && can.sendMessages)
    candidates.push(...(await ratings(ctx, event)));
  return candidates
    .filter(([applies]) => applies)
    .map(([, label, path]) => ({ label: typeset(label), path }));
}
