import { subHours } from 'date-fns/subHours';
import { buildEvent } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';
import { MAX_DURATION_HOURS } from './editing/event-fields.js';

const app = useApp();
beforeAll(async () => {
  // Half past midnight in Paris is still the day before in UTC.
  await buildEvent(app, {
    title: 'A',
    eventDate: '2027-04-30T22:30:00Z',
    location: 'Évreux',
    tags: ['Enquête', 'enquête '],
  });
  await buildEvent(app, {
    title: 'B',
    eventDate: '2027-05-10T12:00:00Z',
    priceCents: 8500,
    difficulty: 'EXPERT',
    tags: ['zombies'],
    maxParticipants: 1,
    players: 1,
  });
  await buildEvent(app, {
    title: 'C',
    eventDate: null,
    priceCents: 2000,
    description: 'Près d’Évreux',
    tags: ['épique'],
  });
  await buildEvent(app, { title: 'D', eventDate: '2027-01-10T12:00:00Z' });
  await buildEvent(app, { title: 'E', visibility: 'PRIVATE', tags: ['secret'] });
});

test.each([
  [{}, 'ABC'],
  [{ status: 'PLANNED' }, 'AC'],
  [{ status: 'FULL' }, 'B'],
  [{ status: 'COMPLETED' }, 'D'],
  [{ difficulty: 'EXPERT' }, 'B'],
  [{ maxPriceCents: 0 }, 'A'],
  [{ minPriceCents: 2000, maxPriceCents: 8499 }, 'C'],
  [{ location: 'evreux' }, 'A'],
  [{ from: '2027-05-01', to: '2027-05-01' }, 'A'],
  [{ to: '2027-04-30' }, ''],
  [{ from: '2027-05-02' }, 'B'],
  [{ tags: ['ENQUÊTE', 'zombies', 'secret'] }, 'AB'],
  [{ tags: [], location: ' ' }, 'ABC'],
  [{ search: 'evreux', minPriceCents: 1 }, 'C'],
])('%j lists %j', async (filter, titles) => {
  const { items, total } = await app.guest.run(
    'query ($filter: EventFilter) { events(filter: $filter) { total items { title } } }',
    { filter },
  );
  expect([items.map(({ title }) => title).join(''), total]).toEqual([titles, titles.length]);
});

test('tags are listed once, in French order, without those of hidden events', async () => {
  expect(await app.guest.run('{ eventTags }')).toEqual(['enquête', 'épique', 'zombies']);
});

test('the tags follow an event that is edited, then cancelled', async () => {
  const { owner, eventId } = await buildEvent(app, { tags: ['pirates', 'zombies'] });
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { tags: ['marins', 'secret'] } });
  expect(await app.guest.run('{ eventTags }')).toEqual(['enquête', 'épique', 'marins', 'secret', 'zombies']);
  await app.sql("UPDATE events SET status = 'CANCELLED' WHERE id = $1", [eventId]);
  expect(await app.guest.run('{ eventTags }')).toEqual(['enquête', 'épique', 'zombies']);
});

test('the longest event is listed until its last hour', async () => {
  const eventDate = subHours(app.now, MAX_DURATION_HOURS - 1).toISOString();
  await buildEvent(app, { title: 'F', eventDate, durationHours: MAX_DURATION_HOURS });
  const { items } = await app.guest.call('events', { filter: { status: 'ONGOING' } }, 'items { title }');
  expect(items).toEqual([{ title: 'F' }]);
});
