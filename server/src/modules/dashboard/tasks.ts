import { subDays } from 'date-fns/subDays';
import { Field, ObjectType } from 'type-graphql';
import type { Context } from '../../kernel/context.js';
import { counted, formatInstant, quoted } from '../../kernel/french.js';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { countUnreadAnnouncements } from '../communications/index.js';
import { unreadConversations } from '../conversations/index.js';
import { listedEvents } from '../events/index.js';
import { contactsInState } from '../people/index.js';
import { ownRegistrations } from '../registrations/index.js';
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
]);

@ObjectType()
export class Task {
  @Field(() => TaskKindEnum) kind!: keyof typeof TaskKindEnum;
  @Field(() => String) label!: string;
  @Field(() => String) path!: string;
}

async function offers(ctx: Context): Promise<Task[]> {
  const open = await ownRegistrations(ctx)
    .andWhere("registration.pendingReason = 'OFFER' AND registration.holdUntil > :now", { now: ctx.now })
    .orderBy('registration.holdUntil')
    .getMany();
  const ids = open.map(({ eventId }) => eventId);
  const events = await listedEvents(ctx).andWhere('event.id = ANY(:ids)', { ids }).getMany();
  return open.flatMap(({ eventId, holdUntil }): Task[] => {
    const event = events.find(({ id }) => id === eventId);
    if (!event || !holdUntil) return [];
    const label = `Accepter ou refuser votre place pour ${quoted(event.title)} avant le ${formatInstant(holdUntil, event.timeZone)}`;
    return [{ kind: 'ANSWER_OFFER', label, path: `/events/${eventId}` }];
  });
}

async function invitations(ctx: Context): Promise<Task[]> {
  return (await listReceivedInvitations(ctx)).map(({ eventTitle }) => ({
    kind: 'ANSWER_INVITATION',
    label: `Répondre à une invitation pour ${quoted(eventTitle)}`,
    path: '/user/invitations',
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

export async function listTasks(ctx: Context): Promise<Task[]> {
  return (await Promise.all([offers, invitations, sheets, people, ratings].map((find) => find(ctx)))).flat();
}
