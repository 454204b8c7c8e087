import { buildCastCharacter, buildEvent, joinTeam } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const plain = (value) => JSON.parse(JSON.stringify(value).replace(/\s/g, ' '));

test('statistics count days in the event’s zone', async () => {
  const { owner, eventId, players, registrations } = await buildEvent(app, {
    players: 2,
    maxParticipants: 3,
  });
  app.now = new Date('2027-03-11T23:30:00Z');
  await players[0].run(op.CANCEL, registrations[0]);
  for (const player of await app.users(3)) await player.run(op.REGISTER, { eventId });
  const selection =
    'daysRemaining participationRate registrationsByStatus { status count } registrationsByDay { day registered cancelled total }';
  expect(await owner.event(eventId, selection)).toEqual({
    daysRemaining: 48,
    participationRate: 100,
    registrationsByStatus: [
      { status: 'CONFIRMED', count: 3 },
      { status: 'PENDING', count: 0 },
      { status: 'WAITING_LIST', count: 1 },
      { status: 'CANCELLED', count: 1 },
    ],
    registrationsByDay: [
      { day: '2027-03-10', registered: 2, cancelled: 0, total: 2 },
      { day: '2027-03-12', registered: 3, cancelled: 1, total: 4 },
    ],
  });
});

test('the average is public from three ratings, and a second rating replaces the first', async () => {
  const { owner, eventId, players } = await buildEvent(app, { players: 3 });
  app.advance({ days: 60 });
  const rate = (index, score) =>
    players[index].run(op.RATE, { eventId, input: { score, review: `Avis ${score}` } });
  const average = async (viewer) => (await viewer.event(eventId, 'averageRating')).averageRating;
  expect(await average(owner)).toBeNull();
  for (const [index, score] of [
    [0, 1],
    [0, 5],
    [1, 2],
  ])
    await rate(index, score);
  expect([await average(app.guest), await average(players[0]), await average(owner)]).toEqual([
    null,
    null,
    3.5,
  ]);
  await rate(2, 5);
  expect(await app.guest.event(eventId, 'averageRating ratingCount')).toEqual({
    averageRating: 4,
    ratingCount: 3,
  });
  const { ratingsByScore, reviews } = await owner.event(eventId, 'ratingsByScore { count } reviews { text }');
  expect(ratingsByScore.map(({ count }) => count)).toEqual([0, 1, 0, 0, 2]);
  expect(reviews.map(({ text }) => text).sort()).toEqual(['Avis 2', 'Avis 5', 'Avis 5']);
});

test.each([
  [{ players: 1, maxParticipants: 3, difficulty: 'EXPERT' }, 8, ['MARKETING', 'IMPROVEMENT']],
  [{ players: 1, maxParticipants: 2 }, 7, ['PREPARATION', 'CONTENT', 'IMPROVEMENT']],
  [{ difficulty: 'EXPERT' }, 1, ['PREPARATION', 'IMPROVEMENT']],
  [{ maxParticipants: 2, difficulty: 'EXPERT' }, 0, ['IMPROVEMENT']],
  [{}, -1, []],
])('%j, %i days before, recommends %j to its editors alone', async (input, days, kinds) => {
  const { owner, eventId } = await buildEvent(app, input);
  app.now = new Date(Date.UTC(2027, 3, 29 - days, 12));
  const kindsFor = async (viewer) =>
    (await viewer.event(eventId, 'recommendations { kind }')).recommendations.map(({ kind }) => kind);
  expect([await kindsFor(owner), await kindsFor(app.guest)]).toEqual([kinds, []]);
});

test('each member is shown the tasks that are theirs, until they are done', async () => {
  const game = await buildEvent(app, { players: 3, maxParticipants: 2, description: 'Texte' });
  const { owner, eventId } = game;
  const treasurer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MONEY'] });
  const gameMaster = await joinTeam(app, game, { role: 'GAME_MASTER' });
  await buildCastCharacter(owner, eventId, game.registrations[0].id, { name: 'Orme' });
  await game.players[0].run(op.WRITE_TO_TEAM, { eventId, content: 'Bonjour' });
  const tasks = async (viewer) =>
    plain((await viewer.run(op.TEAM_TASKS, { eventId })).map(({ label }) => label));
  const forEditors = ['Indiquer le lieu', '1 personne en liste d’attente : ajouter des places ?'];
  expect(await tasks(owner)).toEqual([
    'Répondre à 1 conversation',
    'Publier 1 fiche nouvelle ou modifiée',
    'Donner un rôle à 1 participant',
    ...forEditors,
  ]);
  expect([await tasks(treasurer), await tasks(gameMaster)]).toEqual([forEditors, []]);

  await owner.run(op.PUBLISH, { eventId });
  await owner.run(op.UPDATE_EVENT, {
    id: eventId,
    input: { location: 'Metz', maxParticipants: 9, minParticipants: 5 },
  });
  app.advance({ days: 20 });
  expect((await tasks(owner)).slice(1)).toEqual([
    'Donner un rôle à 1 participant',
    'Trouver encore 3 participants pour atteindre le minimum',
  ]);
});

test('the team is asked for the consents of its minors', async () => {
  const { owner, eventId } = await buildEvent(app);
  const people = ['2015-01-01', '1990-01-01', null].map((birthDate, index) => ({
    firstName: `Personne ${index}`,
    lastName: 'Perrin',
    birthDate,
  }));
  const [minor] = await owner.call('addParticipants', { eventId, people }, 'id');
  const tasks = async () =>
    plain((await owner.call('teamTasks', { eventId }, 'label')).map(({ label }) => label));
  expect(await tasks()).toContain('Obtenir 1 autorisation parentale');
  await owner.call('cancelRegistration', minor);
  expect((await tasks()).join()).not.toContain('autorisation');
});

test('the team is told of a vacant role, and after the game to ask for ratings', async () => {
  const { owner, eventId, registrations } = await buildEvent(app, { players: 2 });
  for (const [index, { id }] of registrations.entries())
    await buildCastCharacter(owner, eventId, id, { name: `Garde ${index}` });
  const tasks = async () =>
    plain((await owner.call('teamTasks', { eventId }, 'label')).map(({ label }) => label));
  expect((await tasks()).join()).not.toMatch(/vacant|avis/);
  await owner.call('cancelRegistration', { id: registrations[0].id });
  expect(await tasks()).toContain('Trouver un joueur pour 1 rôle vacant');
  app.now = new Date('2027-05-03T12:00:00Z');
  expect(await tasks()).toEqual(['Demander leur avis aux joueurs']);
  app.advance({ days: 30 });
  expect(await tasks()).toEqual([]);
});

test('a new game is led from its characters to its players', async () => {
  const { owner, eventId } = await buildEvent(app, { players: 0 });
  const paths = async () => (await owner.call('teamTasks', { eventId }, 'path')).map(({ path }) => path);
  const [characters, players] = [
    `/events/${eventId}?tab=characters`,
    `/events/${eventId}/manage/participants`,
  ];
  expect((await paths())[0]).toBe(characters);
  await owner.call('createCharacter', { eventId, input: { name: 'Orme' } });
  expect(await paths()).not.toContain(characters);
  expect(await paths()).toContain(players);
});

test('a game involves money while it has a price, or once someone was charged', async () => {
  const involvesMoney = async ({ owner, eventId }, viewer = owner) =>
    (await viewer.event(eventId, 'involvesMoney')).involvesMoney;
  const free = await buildEvent(app, { players: 1, priceCents: 0 });
  expect(await involvesMoney(free)).toBe(false);
  await free.owner.call('createOption', { eventId: free.eventId, input: { name: 'Repas', priceCents: 500 } });
  expect([await involvesMoney(free), await involvesMoney(free, app.guest)]).toEqual([true, false]);

  const paid = await buildEvent(app, { players: 1, priceCents: 1000 });
  await paid.owner.run(op.UPDATE_EVENT, { id: paid.eventId, input: { priceCents: 0 } });
  expect(await involvesMoney(paid)).toBe(true);
});

test('the history says who changed what, within the reader’s areas', async () => {
  const game = await buildEvent(app, { players: 1 });
  const { owner, eventId } = game;
  const treasurer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MONEY'] });
  await buildCastCharacter(owner, eventId, game.registrations[0].id, { name: 'Orme' });
  const input = {
    title: 'La Trêve',
    description: 'Texte',
    priceCents: 85_50,
    eventDate: null,
    visibility: 'PRIVATE',
  };
  await treasurer.run(op.UPDATE_EVENT, { id: eventId, input });
  await owner.run(op.CANCEL_EVENT, { id: eventId });

  const { items } = plain(await owner.run(op.EVENT_HISTORY, { eventId }));
  expect(items.map(({ summary }) => summary)).toEqual([
    'a annulé l’événement',
    'a modifié l’événement',
    'a attribué le rôle « Orme »',
    'a créé le personnage « Orme »',
    'a rejoint l’équipe comme organisateur (argent)',
    'a invité une personne comme organisateur',
    'a créé l’événement',
  ]);
  expect(items[1]).toMatchObject({
    actor: { id: treasurer.id },
    fields: [
      { label: 'Description', before: null, after: null },
      { label: 'Date', before: 'jeudi 29 avril 2027 à 14 h 00', after: 'Aucune valeur' },
      { label: 'Prix', before: 'Gratuit', after: '85,50 €' },
      { label: 'Visibilité', before: 'Public', after: 'Privé' },
    ],
  });
  expect(await treasurer.run(op.EVENT_HISTORY, { eventId })).toMatchObject({ total: 5 });
});
