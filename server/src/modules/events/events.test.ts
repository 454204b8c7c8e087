import { randomUUID } from 'node:crypto';
import { buildEvent } from '../../../test/harness/builders.js';
import { CREATE_EVENT, READ_EVENT, REGISTER, UPDATE_EVENT } from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

describe('creating', () => {
  test('applies the defaults, and gives its creator their rights in the same response', async () => {
    const owner = await app.user({ role: 'ORGANIZER' });
    const event = await owner.run(`mutation {
      createEvent(input: { title: "  Le Bal ", description: " ", priceCents: null, visibility: PRIVATE }) {
        title description eventDate timeZone durationHours priceCents maxParticipants status
        viewerCan { edit } registrations { id } ultimateAIContent { enrichmentScore }
      }
    }`);
    expect(event).toEqual({
      title: 'Le Bal',
      description: null,
      eventDate: null,
      timeZone: 'Europe/Paris',
      durationHours: 4,
      priceCents: 0,
      maxParticipants: 0,
      status: 'PLANNED',
      viewerCan: { edit: true },
      registrations: [],
      ultimateAIContent: { enrichmentScore: 0 },
    });
  });

  test('names each bad field at once', async () => {
    const owner = await app.user({ role: 'ORGANIZER' });
    const input = {
      title: 'x'.repeat(201),
      description: 'x'.repeat(100_001),
      priceCents: -1,
      maxParticipants: 5001,
      timeZone: 'Mars/Olympus',
      eventDate: '0027-05-01T00:00:00Z',
    };
    const { code, fields } = await owner.attempt(CREATE_EVENT, { input });
    expect([code, Object.keys(fields).sort()]).toEqual(['VALIDATION', Object.keys(input).sort()]);
    expect(fields).toMatchObject({
      title: expect.stringContaining('200'),
      priceCents: 'Le prix ne peut pas être négatif.',
    });
  });

  test('is limited to five per calendar month in Paris, even at once, and not for admins', async () => {
    const createMany = async (user) => {
      const attempts = Array.from({ length: 7 }, () =>
        user.attempt(CREATE_EVENT, { input: { title: 'Quota' } }),
      );
      return (await Promise.all(attempts)).filter(({ errors }) => !errors).length;
    };
    const owner = await app.user({ role: 'ORGANIZER' });
    expect(await createMany(owner)).toBe(5);
    expect((await owner.run('{ eventCreation { refusal } }')).refusal.replace(/\s/g, ' ')).toBe(
      'Limite mensuelle atteinte (5 événements/mois). Réinitialisation dans 22 jours.',
    );
    app.now = new Date('2027-03-31T21:59:00Z');
    expect(await createMany(owner)).toBe(0);
    app.advance({ minutes: 1 });
    expect(await createMany(owner)).toBe(5);
    expect(await createMany(await app.user({ role: 'ADMIN' }))).toBe(7);
  });
});

describe('editing', () => {
  const edit = ({ owner, eventId }, input, editor = owner) =>
    editor.attempt(UPDATE_EVENT, { id: eventId, input });

  test('changes only what is given, and null clears', async () => {
    const game = await buildEvent(app, { description: 'Texte', location: 'Lyon' });
    expect((await edit(game, { location: null })).data.updateEvent).toMatchObject({
      title: 'La Trêve',
      description: 'Texte',
      location: null,
      version: 2,
    });
    expect((await edit(game, { title: null })).fields).toEqual({ title: 'Le titre est obligatoire.' });
  });

  test('from a stale version is a conflict; a registration moves only the revision', async () => {
    const game = await buildEvent(app);
    await (await app.user()).run(REGISTER, { eventId: game.eventId });
    const { version, revision } = await app.guest.run(READ_EVENT, { id: game.eventId });
    expect([version, revision > game.event.revision]).toEqual([1, true]);

    const answers = await Promise.all(['A', 'B'].map((title) => edit(game, { version, title })));
    expect(answers.map(({ code }) => code).sort()).toEqual(['CONFLICT', undefined]);
  });

  test('cannot put the limit below the seats held, or complete a future event', async () => {
    const game = await buildEvent(app, { players: 2 });
    expect((await edit(game, { maxParticipants: 1 })).fields.maxParticipants).toMatch(
      /2\splaces déjà prises/,
    );
    expect((await edit(game, { status: 'COMPLETED' })).fields.status).toContain('début est passé');
    expect((await edit(game, { maxParticipants: 2 })).data.updateEvent.displayStatus).toBe('FULL');
  });

  test('lets an organizer cancel, and only the owner reinstate', async () => {
    const game = await buildEvent(app);
    const organizer = await app.user();
    await app.insert('team_members', { event_id: game.eventId, user_id: organizer.id, role: 'ORGANIZER' });
    expect((await edit(game, { status: 'CANCELLED' }, organizer)).errors).toBeUndefined();
    expect((await edit(game, { status: 'PLANNED' }, organizer)).code).toBe('FORBIDDEN');
    expect((await edit(game, { status: 'PLANNED' })).data.updateEvent.status).toBe('PLANNED');
  });
});

describe('reading', () => {
  const LIST = `query ($filter: EventFilter, $page: Int, $limit: Int) {
    events(filter: $filter, page: $page, limit: $limit) { total items { title } }
  }`;
  const titles = async (filter, paging = {}, viewer = app.guest) =>
    (await viewer.run(LIST, { filter, ...paging })).items.map(({ title }) => title);

  test.each(['abc', '', randomUUID(), "' OR 1=1"])('the id %j is simply not found', async (id) => {
    expect(await app.guest.run(READ_EVENT, { id })).toBeNull();
    expect((await (await app.user()).attempt(REGISTER, { eventId: id })).code).toBe('NOT_FOUND');
    expect((await (await app.user({ role: 'ADMIN' })).attempt(UPDATE_EVENT, { id, input: {} })).code).toBe(
      'NOT_FOUND',
    );
  });

  test('search ignores case, accents and ligatures, and has no wildcard', async () => {
    await buildEvent(app, {
      title: 'Noël au Cœur des bois',
      location: 'Évreux',
      description: 'L’hiver, 100% en_jeu',
    });
    for (const search of ['noel', 'COEUR', 'cœur', 'evreux', "l'hiver", '100%', 'en_jeu']) {
      expect([search, await titles({ search })]).toEqual([search, ['Noël au Cœur des bois']]);
    }
    for (const search of ['no%l', 'no_l', 'no％l', '\\'])
      expect([search, await titles({ search })]).toEqual([search, []]);
  });

  test('lists by date, pages, and moves an event to the past at its end', async () => {
    const location = 'Saumur';
    await buildEvent(app, { title: 'Sans date', location, eventDate: null });
    await buildEvent(app, { title: 'Juin', location, eventDate: '2027-06-01T10:00:00Z' });
    const { eventId } = await buildEvent(app, { title: 'Mai', location, eventDate: '2027-05-01T10:00:00Z' });
    const cancelled = await buildEvent(app, { title: 'Annulé', location });
    await cancelled.owner.run(UPDATE_EVENT, { id: cancelled.eventId, input: { status: 'CANCELLED' } });
    const filter = { search: location };

    app.now = new Date('2027-05-01T13:59:00Z');
    expect(await titles(filter)).toEqual(['Mai', 'Juin', 'Sans date']);
    expect(await app.guest.run(LIST, { filter, page: 2, limit: 2 })).toEqual({
      total: 3,
      items: [{ title: 'Sans date' }],
    });
    expect((await app.guest.run(READ_EVENT, { id: eventId })).displayStatus).toBe('ONGOING');
    app.advance({ minutes: 1 });
    expect([await titles(filter), await titles({ ...filter, period: 'PAST' })]).toEqual([
      ['Juin', 'Sans date'],
      ['Mai'],
    ]);
    expect(await titles({ involvement: 'TEAM', period: 'PAST' }, {}, cancelled.owner)).toEqual(['Annulé']);
  });

  test.each([{ page: 0 }, { limit: 101 }])('%j is refused', async (paging) => {
    expect(Object.keys((await app.guest.attempt(LIST, paging)).fields)).toEqual(Object.keys(paging));
  });
});
