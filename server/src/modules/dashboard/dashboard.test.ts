import {
  befriend,
  buildCastCharacter,
  buildChild,
  buildEvent,
  plain,
} from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();
const APRIL = '2027-04-01T12:00:00Z';
const JUNE = '2027-06-01T12:00:00Z';

const dashboardOf = (user, selection) => user.run(`{ playerDashboard { ${selection} } }`);
const FIGURES = 'upcomingEventCount pastEventCount contactCount averageRating';
const kindsOf = async (user) => (await dashboardOf(user, 'tasks { kind }')).tasks.map(({ kind }) => kind);

async function join(user, input) {
  const game = await buildEvent(app, input);
  return { ...game, registration: await user.run(op.REGISTER, { eventId: game.eventId }) };
}

test('a newcomer has zeros, no rating and nothing to do', async () => {
  expect(await dashboardOf(await app.user(), `${FIGURES} tasks { kind } recommendations { id }`)).toEqual({
    upcomingEventCount: 0,
    pastEventCount: 0,
    contactCount: 0,
    averageRating: null,
    tasks: [],
    recommendations: [],
  });
});

test('the figures count confirmed seats by the event’s date, contacts, and the ratings given', async () => {
  const [user, friend, asked] = await app.users(3);
  const past = [await join(user, { eventDate: APRIL, players: 1 }), await join(user, { eventDate: APRIL })];
  const next = await join(user, { eventDate: JUNE });
  await join(user, { eventDate: null });
  await join(user, { eventDate: JUNE, maxParticipants: 1, players: 1 });
  const cancelled = await join(user, { eventDate: JUNE });
  await cancelled.owner.run(op.UPDATE_EVENT, { id: cancelled.eventId, input: { status: 'CANCELLED' } });
  await befriend(user, friend);
  await user.run(`mutation { requestContact(userId: "${asked.id}") { id } }`);

  app.advance({ days: 30 });
  const rate = async (rater, { eventId }, score) =>
    (await rater.attempt(op.RATE, { eventId, input: { score } })).code;
  expect([await rate(user, next, 5), await rate(user, past[0], 6)]).toEqual(['INVALID_STATE', 'VALIDATION']);
  for (const [game, score] of [
    [past[0], 1],
    [past[0], 5],
    [past[1], 4],
  ])
    await rate(user, game, score);
  await rate(past[0].players[0], past[0], 1);
  expect(await dashboardOf(user, FIGURES)).toEqual({
    upcomingEventCount: 2,
    pastEventCount: 2,
    contactCount: 1,
    averageRating: 4.5,
  });
});

test('each task shows, most pressing first, until it is done', async () => {
  const [user, asker] = await app.users(2);
  const played = await join(user, { eventDate: APRIL });
  const cast = await join(user, { eventDate: JUNE });
  const full = await join(user, { eventDate: JUNE, maxParticipants: 1, players: 1 });
  app.advance({ days: 30 });
  const { owner, eventId } = cast;
  const character = await buildCastCharacter(owner, eventId, cast.registration.id, { name: 'Orme' });
  expect((await user.run('{ myRoles { total } }')).total).toBe(0);
  await owner.run(op.PUBLISH, { eventId });
  await owner.run(op.SEND, {
    input: { eventId, recipientType: 'PARTICIPANTS', subject: 'Objet', content: 'Texte' },
  });
  await owner.call('updateCasting', { eventId, areWishesOpen: true });
  await full.players[0].run(op.CANCEL, { id: full.registrations[0].id });
  await asker.run(`mutation { requestContact(userId: "${user.id}") { id } }`);
  expect(await kindsOf(user)).toEqual([
    'ANSWER_OFFER',
    'GIVE_WISHES',
    'READ_SHEET',
    'READ_MESSAGES',
    'ANSWER_CONTACT_REQUESTS',
    'RATE_EVENT',
  ]);

  const { items } = await user.run('{ myRoles { items { sheets { id isRead } } } }');
  expect(items).toMatchObject([{ sheets: [{ isRead: false }] }]);
  await user.run(op.MARK_SHEET_READ, { id: items[0].sheets[0].id });
  await user.call('saveWishes', { registrationId: cast.registration.id, input: {} });
  await user.run(op.ACCEPT, { id: full.registration.id });
  await user.run('mutation { markAnnouncementsRead { id } }');
  await befriend(user, asker);
  await user.run(op.RATE, { eventId: played.eventId, input: { score: 3 } });
  expect(await kindsOf(user)).toEqual([]);

  await owner.run(op.UPDATE_CHARACTER, { id: character.id, input: { background: 'Nouveau' } });
  await owner.run(op.PUBLISH, { eventId });
  expect(await kindsOf(user)).toEqual(['READ_SHEET']);
});

test('wishes are asked of those with a seat, and for their children, while they are open and the game is ahead', async () => {
  const [user, waiting] = await app.users(2);
  const { owner, eventId, registration } = await join(user, { eventDate: APRIL, maxParticipants: 2 });
  const child = await user.call('register', { eventId, childId: await buildChild(user) }, 'id');
  await waiting.run(op.REGISTER, { eventId });
  const asked = async (someone) =>
    (await dashboardOf(someone, 'tasks { kind label path }')).tasks
      .filter(({ kind }) => kind === 'GIVE_WISHES')
      .map(({ label, path }) => [plain(label), path])
      .sort();
  expect(await asked(user)).toEqual([]);

  await owner.call('updateCasting', { eventId, areWishesOpen: true });
  const page = `/events/${eventId}/wishes?registration=`;
  expect(await asked(user)).toEqual([
    ['Donner les vœux de Léa pour « La Trêve »', page + child.id],
    ['Donner vos vœux pour « La Trêve »', page + registration.id],
  ]);
  expect(await asked(waiting)).toEqual([]);
  app.advance({ days: 30 });
  expect(await asked(user)).toEqual([]);
});

test('recommendations follow the tags played, among open public events not yet joined', async () => {
  const user = await app.user();
  await join(user, { eventDate: APRIL, tags: ['enquête', 'marin'] });
  await join(user, { eventDate: APRIL, tags: ['enquête'] });
  await join(user, { eventDate: JUNE, tags: ['enquête', 'espace'] });
  for (const [title, tags, visibility] of [
    ['Un peu', ['marin']],
    ['Beaucoup', ['Enquête']],
    ['Pas encore joué', ['espace']],
    ['Caché', ['enquête'], 'RESTRICTED'],
  ]) {
    await buildEvent(app, { title, tags, visibility, eventDate: JUNE });
  }
  app.advance({ days: 30 });
  expect((await dashboardOf(user, 'recommendations { title }')).recommendations).toEqual([
    { title: 'Beaucoup' },
    { title: 'Un peu' },
  ]);
});
