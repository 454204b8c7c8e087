import assert from 'node:assert/strict';
import { OWN_EVENTS, PLAYERS_PER_EVENT, TAG_COUNT, WORDS } from './busy-site.js';

/**
 * @typedef {object} Screen One operation of the client.
 * @property {string} name
 * @property {'visitor' | 'player' | 'organiser' | 'admin'} viewer
 * @property {string} operation
 * @property {(eventId: string) => object} [variables]
 * @property {(data: any, count: (from: string) => Promise<number>) => unknown} check `count` reads the tables.
 */

const LISTED = "events WHERE deleted_at IS NULL AND visibility = 'PUBLIC' AND status <> 'CANCELLED'";
const OWN_COUNT = OWN_EVENTS.upcoming.length + OWN_EVENTS.past.length;

/** @type {(name: string, viewer: Screen['viewer'], period: 'UPCOMING' | 'PAST', search?: string, limit?: number) => Screen} */
const list = (name, viewer, period, search = '', limit = 20) => ({
  name,
  viewer,
  operation: 'EventList',
  variables: () => ({ filter: { period, search }, page: 1, limit }),
  async check({ events: { total, items } }, count) {
    const when = `ends_at ${period === 'PAST' ? '<=' : '>'} now()`;
    assert.equal(total, await count(`${LISTED} AND ${when} AND description LIKE '%${search}%'`));
    assert.ok(total > 0);
    assert.equal(items.length, Math.min(total, limit));
    for (const { description, currentParticipants } of items)
      assert.ok(description.includes(search) && currentParticipants === PLAYERS_PER_EVENT);
  },
});

/** @type {Screen[]} */
export const SCREENS = [
  list('Home page', 'visitor', 'UPCOMING', '', 6),
  list('Home page', 'player', 'UPCOMING', '', 6),
  list('Upcoming events', 'visitor', 'UPCOMING'),
  list('Upcoming events', 'player', 'UPCOMING'),
  list('Past events', 'visitor', 'PAST'),
  list('Past events', 'player', 'PAST'),
  {
    name: 'Tags of the filter',
    viewer: 'visitor',
    operation: 'EventTags',
    check: ({ eventTags }) => assert.equal(eventTags.length, TAG_COUNT),
  },
  list('Search, rare word', 'visitor', 'UPCOMING', WORDS.rare),
  list('Search, common word', 'visitor', 'UPCOMING', WORDS.common),
  list('Search, common word', 'player', 'UPCOMING', WORDS.common),
  list('Search in the past, common word', 'visitor', 'PAST', WORDS.common),
  {
    name: 'Dashboard',
    viewer: 'player',
    operation: 'PlayerDashboardPage',
    check({ playerDashboard: { upcomingEventCount, pastEventCount, averageRating } }) {
      assert.equal(upcomingEventCount + pastEventCount, OWN_COUNT);
      assert.equal(averageRating, 2);
    },
  },
  {
    name: 'Recent activity',
    viewer: 'player',
    operation: 'Notifications',
    variables: () => ({ page: 1, limit: 3 }),
    check: ({ notifications }) => assert.equal(notifications.total, OWN_COUNT),
  },
  {
    name: 'Recommendations',
    viewer: 'player',
    operation: 'PlayerEventsPage',
    check: ({ playerDashboard }) => assert.equal(playerDashboard.recommendations.length, 6),
  },
  {
    name: 'Own events',
    viewer: 'organiser',
    operation: 'EventList',
    variables: () => ({ filter: { period: 'UPCOMING', involvement: 'TEAM' }, page: 1, limit: 20 }),
    check: ({ events }) => assert.ok(events.items.length >= OWN_EVENTS.upcoming.length),
  },
  {
    name: 'An event’s management',
    viewer: 'organiser',
    operation: 'ManageFrame',
    variables: (id) => ({ id }),
    check: ({ event }) => assert.ok(event.viewerCan.manage),
  },
  {
    name: 'An event’s tasks',
    viewer: 'organiser',
    operation: 'TeamTasks',
    variables: (eventId) => ({ eventId }),
    check: ({ teamTasks }) => assert.ok(teamTasks.length > 0),
  },
  {
    name: 'An event’s statistics',
    viewer: 'organiser',
    operation: 'EventStats',
    variables: (eventId) => ({ eventId }),
    check: ({ event }) => assert.equal(event.registrationsByDay.at(-1).total, PLAYERS_PER_EVENT),
  },
  {
    name: 'Dashboard',
    viewer: 'admin',
    operation: 'AdminOverview',
    async check({ adminOverview: { users, events, registrationsThisMonth } }, count) {
      assert.equal(users, await count('users WHERE email IS NOT NULL'));
      assert.equal(events, await count('events WHERE deleted_at IS NULL'));
      const thisMonth = "created_at >= date_trunc('month', now(), 'Europe/Paris')";
      assert.equal(registrationsThisMonth, await count(`registrations WHERE ${thisMonth}`));
    },
  },
];
