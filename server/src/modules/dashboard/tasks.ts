import { subDays } from 'date-fns/subDays';
import { Field, ObjectType } from 'type-graphql';
import type { Context } from '../../kernel/context.js';
import { counted, formatInstant, ofName, quoted } from '../../kernel/french.js';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { formatAmount } from '../../kernel/money.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { loadUser } from '../accounts/index.js';
import { findAwaitedWishes } from '../casting/index.js';
import { countUnreadAnnouncements } from '../communications/index.js';
import { unreadConversations } from '../conversations/index.js';
import { GameEvent, IS_OVER_SQL, listedEvents, loadEvent } from '../events/index.js';
import { findClaims, loadMissing } from '../participants/index.js';
import { loadStanding } from '../payments/index.js';
import { contactsInState, findChildren } from '../people/index.js';
import { loadAwaitsAnswers } from '../questionnaires/index.js';
import { ownRegistrations, type Registration } from '../registrations/index.js';
import { ownRoles } from '../story/index.js';
import { listReceivedInvitations } from '../teams/index.js';
import { seatedEvents } from './played-events.js';

/** After this, a game is no longer fresh enough to nag about. */
const RATING_REMINDER_DAYS = 90;

const TaskKindEnum = graphqlEnum('TaskKind', [
  'ANSWER_OFFER',
  'ANSWER_INVITATION',
  'READ_SHEET',
  'READ_MESSAGES',
  'ANSWER_CONTACT_REQUESTS',
  'RATE_EVENT',
  'COMPLETE_REGISTRATION',
  'GIVE_WISHES',
  'PAY',
]);

@ObjectType()
export class Task {
  @Field(() => TaskKindEnum) kind!: keyof typeof TaskKindEnum;
  @Field(() => String) label!: string;
  @Field(() => String) path!: string;
}

/** Those whose event the viewer still sees. `child` is set when the registration is not their own. */
async function withEventAndChild(
  ctx: Context,
  registrations: Registration[],
): Promise<(Registration & { event: GameEvent; child?: { firstName: string } })[]> {
  const ids = registrations.map(({ eventId }) => eventId);
  const events = await listedEvents(ctx).andWhere('event.id = ANY(:ids)', { ids }).getMany();
  const children = await findChildren(ctx);
  return registrations.flatMap((registration) => {
    const event = events.find(({ id }) => id === registration.eventId);
    return event
      ? { ...registration, event, child: children.find(({ id }) => id === registration.userId) }
      : [];
  });
}

async function offers(ctx: Context): Promise<Task[]> {
  const open = await ownRegistrations(ctx)
    .andWhere("registration.pendingReason = 'OFFER' AND registration.holdUntil > :now", { now: ctx.now })
    .orderBy('registration.holdUntil')
    .getMany();
  return (await withEventAndChild(ctx, open)).flatMap(
    ({ id: registrationId, holdUntil, event, child }): Task[] => {
      if (!holdUntil) return [];
      const label = `Accepter ou refuser ${child ? `la place offerte à ${child.firstName}` : 'votre place'} pour ${quoted(event.title)} avant le ${formatInstant(holdUntil, event.timeZone)}`;
      return [{ kind: 'ANSWER_OFFER', label, path: `/registrations/${registrationId}` }];
    },
  );
}

async function payments(ctx: RequestContext): Promise<Task[]> {
  const live = await ownRegistrations(ctx)
    .innerJoin(GameEvent, 'event', 'event.id = registration.eventId')
    .andWhere(`registration.status <> 'CANCELLED' AND NOT ${IS_OVER_SQL}`, { now: ctx.now })
    .orderBy('registration.holdUntil')
    .addOrderBy('event.eventDate')
    .getMany();
  const tasks = (await withEventAndChild(ctx, live)).map(async (registration): Promise<Task[]> => {
    const { id, holdUntil, event, child } = registration;
    const { dueCents, isProcessing } = await loadStanding(ctx, registration, event);
    if (dueCents <= 0 || isProcessing) return [];
    const whose = child ? `la place ${ofName(child.firstName)} à ` : '';
    const deadline = holdUntil ? ` avant le ${formatInstant(holdUntil, event.timeZone)}` : '';
    const label = `Payer ${formatAmount(dueCents)} pour ${whose}${quoted(event.title)}${deadline}`;
    return [{ kind: 'PAY', label, path: `/registrations/${id}` }];
  });
  return (await Promise.all(tasks)).flat();
}

async function invitations(ctx: Context): Promise<Task[]> {
  return (await listReceivedInvitations(ctx)).map(({ eventTitle }) => ({
    kind: 'ANSWER_INVITATION',
    label: `Répondre à une invitation pour ${quoted(eventTitle)}`,
    path: '/user/invitations',
  }));
}

async function claims(ctx: Context): Promise<Task[]> {
  return (await findClaims(ctx)).map(({ name, eventTitle }) => ({
    kind: 'ANSWER_INVITATION',
    label: `Accepter l’inscription ${ofName(name)} à ${quoted(eventTitle)}`,
    path: '/user/invitations',
  }));
}

async function paperwork(ctx: RequestContext): Promise<Task[]> {
  const live = await ownRegistrations(ctx)
    .innerJoin(GameEvent, 'event', 'event.id = registration.eventId')
    .andWhere(`registration.status <> 'CANCELLED' AND NOT ${IS_OVER_SQL}`, { now: ctx.now })
    .orderBy('event.eventDate')
    .getMany();
  const taskOf = async (registration: Registration): Promise<Task[]> => {
    const [awaitsAnswers, event, person, missing] = await Promise.all([
      loadAwaitsAnswers(ctx, registration),
      loadEvent(ctx, registration.eventId),
      loadUser(ctx, registration.userId),
      loadMissing(ctx, registration),
    ]);
    // The rest is for the team to record.
    if (
      !event ||
      !(awaitsAnswers || missing.some(({ kind }) => kind === 'ANSWERS' || kind === 'GUARDIAN_CONSENT'))
    )
      return [];
    const whose =
      person && person.id !== ctx.viewer?.id
        ? `l’inscription ${ofName(person.firstName)}`
        : 'votre inscription';
    return [
      {
        kind: 'COMPLETE_REGISTRATION',
        label: `Compléter ${whose} à ${quoted(event.title)}`,
        path: `/registrations/${registration.id}`,
      },
    ];
  };
  return (await Promise.all(live.map(taskOf))).flat();
}

async function wishes(ctx: Context): Promise<Task[]> {
  return (await withEventAndChild(ctx, await findAwaitedWishes(ctx))).map(({ id, event, child }) => ({
    kind: 'GIVE_WISHES',
    label: `Donner ${child ? `les vœux ${ofName(child.firstName)}` : 'vos vœux'} pour ${quoted(event.title)}`,
    path: `/events/${event.id}/wishes?registration=${id}`,
  }));
}

async function sheets(ctx: Context): Promise<Task[]> {
  const ids = (await ownRoles(ctx, { onlyUnread: true }).getMany()).map(({ eventId }) => eventId);
  const events = await seatedEvents(ctx, 'UPCOMING')
    .andWhere('event.id = ANY(:ids)', { ids })
    .orderBy('event.eventDate')
    .getMany();
  return events.map(({ id, title }) => ({
    kind: 'READ_SHEET',
    label: `Lire votre fiche pour ${quoted(title)}`,
    path: `/events/${id}/sheet`,
  }));
}

async function people(ctx: Context): Promise<Task[]> {
  const announcements = await countUnreadAnnouncements(ctx);
  const conversations = await unreadConversations(ctx).getCount();
  const requests = await contactsInState(ctx, 'REQUEST_RECEIVED').getCount();
  const candidates: [number, Task][] = [
    [
      announcements,
      {
        kind: 'READ_MESSAGES',
        label: `Lire ${counted(announcements, 'annonce')}`,
        path: '/user/messages?tab=announcements',
      },
    ],
    [
      conversations,
      {
        kind: 'READ_MESSAGES',
        label: `Lire ${counted(conversations, 'conversation')}`,
        path: '/user/messages?tab=conversations',
      },
    ],
    [
      requests,
      {
        kind: 'ANSWER_CONTACT_REQUESTS',
        label: `Répondre à ${counted(requests, 'demande')} de contact`,
        path: '/user/contacts',
      },
    ],
  ];
  return candidates.filter(([count]) => count > 0).map(([, task]) => task);
}

async function ratings(ctx: Context): Promise<Task[]> {
  const since: Date = subDays(ctx.now, RATING_REMINDER_DAYS);
  const events = await seatedEvents(ctx, 'PAST')
    .andWhere(
      'event.endsAt > :since AND event.id NOT IN (SELECT event_id FROM ratings WHERE user_id = :userId)',
      {
        since,
        userId: ctx.requireViewer().id,
      },
    )
    .orderBy('event.eventDate', 'DESC')
    .getMany();
  return events.map(({ title }) => ({
    kind: 'RATE_EVENT',
    label: `Donner votre avis sur ${quoted(title)}`,
    path: '/player/events',
  }));
}

export async function listTasks(ctx: RequestContext): Promise<Task[]> {
  return (
    await Promise.all(
      [offers, payments, invitations, claims, paperwork, wishes, sheets, people, ratings].map((find) =>
        find(ctx),
      ),
    )
  ).flat();
}
