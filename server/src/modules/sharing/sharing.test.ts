import fc from 'fast-check';
import ICAL from 'ical.js';
import { parse } from 'parse5';
import { buildEvent, joinTeam } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';
import { writeCalendar } from './calendar/write-calendar.js';

const app = useApp();

const HOSTILE = `</title></script><script>alert(1)</script>"><img src=x onerror=alert(1)><!-- $& \\n;,END:VEVENT`;

const get = (path) => fetch(new URL(path, app.url));
const textAt = async (path) => (await get(path)).text();

function entriesOf(calendar) {
  return new ICAL.Component(ICAL.parse(calendar))
    .getAllSubcomponents('vevent')
    .map((entry) => new ICAL.Event(entry));
}

/** The page as a browser's parser reads it. */
async function pageAt(path) {
  const flatten = (node) => [node, ...(node.childNodes ?? []).flatMap(flatten)];
  const elements = flatten(parse(await textAt(path))).map((node) => ({
    tag: node.tagName,
    text: node.childNodes?.[0]?.value,
    ...Object.fromEntries((node.attrs ?? []).map(({ name, value }) => [name, value])),
  }));
  const all = (tag) => elements.filter((element) => element.tag === tag);
  const data = all('script').find(({ type }) => type === 'application/ld+json');
  return {
    all,
    texts: (tag) => all(tag).map(({ text }) => text),
    openGraph: Object.fromEntries(
      all('meta').flatMap(({ property, content }) => (property ? [[property, content]] : [])),
    ),
    data: data && JSON.parse(data.text),
  };
}

describe('the first HTML', () => {
  test('of a public event serves link previews and search engines', async () => {
    const description = '## Hiver\n\nUne **trêve** [fragile](https://example.org).\n\n- un\n- deux';
    const { eventId } = await buildEvent(app, { description, location: 'Metz', priceCents: 85_50 });
    const { texts, openGraph, data } = await pageAt(`/events/${eventId}`);
    const { publicUrl } = app.services.config;
    expect([texts('title'), texts('h1'), texts('p').slice(1)]).toEqual([
      ['La Trêve · Coulisses'],
      ['La Trêve'],
      ['Hiver', 'Une trêve fragile.', 'un', 'deux'],
    ]);
    expect(openGraph).toMatchObject({
      'og:title': 'La Trêve',
      'og:description': 'Hiver Une trêve fragile. un deux',
      'og:url': `${publicUrl}/events/${eventId}`,
    });
    expect((await get(new URL(openGraph['og:image']).pathname)).headers.get('content-type')).toBe(
      'image/jpeg',
    );
    expect(data).toMatchObject({
      '@type': 'Event',
      startDate: '2027-04-29T14:00:00+02:00',
      endDate: '2027-04-29T18:00:00+02:00',
      location: { address: 'Metz' },
      offers: { price: '85.50', priceCurrency: 'EUR' },
    });
    expect(await textAt('/sitemap.xml')).toContain(`<loc>${publicUrl}/events/${eventId}</loc>`);
  });

  test.each([
    ['/', 'Coulisses', 'À l’affiche'],
    ['/events', 'Tous nos Événements', 'À l’affiche'],
    ['/faq', 'Questions Fréquentes', 'Comment créer un compte'],
  ])('of %s has its title and its content', async (path, title, content) => {
    await buildEvent(app, { title: 'À l’affiche', eventDate: '2027-03-11T10:00:00Z' });
    const { texts, openGraph } = await pageAt(path);
    expect([texts('h1'), openGraph['og:title']]).toEqual([[title], title]);
    expect(await textAt(path)).toContain(content);
  });

  test.each(['PRIVATE', 'RESTRICTED'])(
    'of a %s event is that of one that does not exist',
    async (visibility) => {
      const { eventId } = await buildEvent(app, {
        title: 'Confidentiel',
        visibility,
        eventDate: '2027-03-11T09:00:00Z',
      });
      const answer = async (path) => {
        const response = await get(path);
        return [response.status, response.headers.get('x-robots-tag'), await response.text()];
      };
      expect(await answer(`/events/${eventId}`)).toEqual(await answer('/events/inconnu'));
      expect(await answer(`/events/${eventId}/calendar.ics`)).toEqual(
        await answer('/events/inconnu/calendar.ics'),
      );
      for (const path of ['/', '/events', '/sitemap.xml'])
        expect(await textAt(path)).not.toMatch(new RegExp(`Confidentiel|${eventId}`));
    },
  );
});

test('hostile text stays text in the page, its head, the structured data and the calendar', async () => {
  const fields = [
    'title',
    'location',
    'theme',
    'specialRequirements',
    'equipmentProvided',
    'cancellationPolicy',
  ];
  const { owner, eventId } = await buildEvent(app, {
    ...Object.fromEntries(fields.map((field) => [field, HOSTILE])),
    description: `${HOSTILE}\r\nEND:VEVENT\rBEGIN:VEVENT`,
    tags: ['<img src=x>'],
    eventDate: '2027-03-10T10:00:00Z',
  });
  await app.sql('UPDATE users SET first_name = $2 WHERE id = $1', [owner.id, HOSTILE]);
  for (const path of [`/events/${eventId}`, '/', '/events']) {
    const { all, texts } = await pageAt(path);
    expect([all('img'), all('script').filter(({ type }) => !type)]).toEqual([[], []]);
    expect([...texts('h1'), ...texts('a')]).toContain(HOSTILE);
  }
  const { texts, openGraph, data } = await pageAt(`/events/${eventId}`);
  expect([texts('title')[0], openGraph['og:title']]).toEqual([`${HOSTILE} · Coulisses`, HOSTILE]);
  expect(openGraph['og:description']).toContain(HOSTILE);
  expect(data).toMatchObject({
    name: HOSTILE,
    location: { name: HOSTILE },
    organizer: { name: `${HOSTILE} Perrin` },
  });

  const entries = entriesOf(await textAt(`/events/${eventId}/calendar.ics`));
  expect(
    entries.map(({ summary, location, description }) => [
      summary,
      location,
      description.split('\n').slice(0, 3),
    ]),
  ).toEqual([[HOSTILE, HOSTILE, [HOSTILE, 'END:VEVENT', 'BEGIN:VEVENT']]]);
});

test.each(['- ', '>', '![', '*a '])(
  'a description that nests %j still has its page and its calendar',
  async (mark) => {
    const { eventId } = await buildEvent(app, { description: `${mark.repeat(3_000)}a` });
    const statuses = await Promise.all(
      ['', '/calendar.ics'].map(async (path) => (await get(`/events/${eventId}${path}`)).status),
    );
    expect(statuses).toEqual([200, 200]);
  },
);

describe('calendars', () => {
  test('keep the addresses and line breaks of a description', async () => {
    const { eventId } = await buildEvent(app, {
      description: 'Voir [le plan](https://example.org/p) **a  \nb**',
    });
    const [{ description }] = entriesOf(await textAt(`/events/${eventId}/calendar.ics`));
    expect(description).toContain('Voir le plan (https://example.org/p) a\nb');
  });

  test('any title and place come back from a parser as typed, in lines of 75 bytes', () => {
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(...'\\n,;:"é œ'), fc.constant('🎭')),
      minLength: 1,
      maxLength: 150,
      size: 'max',
    });
    fc.assert(
      fc.property(text, text, (title, location) => {
        const event = {
          id: 'x',
          version: 1,
          status: 'PLANNED',
          eventDate: app.now,
          endsAt: app.now,
          description: null,
        };
        const calendar = writeCalendar(app.context(), [{ ...event, title, location }]);
        expect(
          entriesOf(Buffer.from(calendar).toString()).map((entry) => [entry.summary, entry.location]),
        ).toEqual([[title, location]]);
        expect(calendar.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
      }),
      { seed: 4, numRuns: 200 },
    );
  });

  test('an event across the change to winter time keeps its instants, and updates in place', async () => {
    const { owner, eventId: id } = await buildEvent(app, {
      eventDate: '2027-10-30T14:00:00+02:00',
      durationHours: 25,
    });
    const { calendarUrl } = await app.guest.event(id, 'calendarUrl');
    expect((await get(calendarUrl)).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    const entry = async () => {
      const [{ uid, sequence, startDate, endDate, component }] = entriesOf(await textAt(calendarUrl));
      return [uid, sequence, `${startDate}`, `${endDate}`, component.getFirstPropertyValue('status')];
    };
    expect(await entry()).toEqual([id, 0, '2027-10-30T12:00:00Z', '2027-10-31T13:00:00Z', 'TENTATIVE']);
    await owner.run(op.UPDATE_EVENT, { id, input: { durationHours: 48 } });
    await owner.run(op.CANCEL_EVENT, { id });
    expect(await entry()).toEqual([id, 2, '2027-10-30T12:00:00Z', '2027-11-01T12:00:00Z', 'CANCELLED']);
  });

  test('the file of a private event follows its reader’s rights', async () => {
    const game = await buildEvent(app, { visibility: 'PRIVATE' });
    const member = await joinTeam(app, game, { role: 'GAME_MASTER' });
    const { calendarUrl, team } = await member.event(game.eventId, 'calendarUrl team { id }');
    expect((await get(calendarUrl)).status).toBe(200);
    expect((await get(calendarUrl.replace(member.id, game.owner.id))).status).toBe(404);
    await game.owner.run(op.REMOVE_TEAM_MEMBER, team[0]);
    expect((await get(calendarUrl)).status).toBe(404);
  });

  test('a feed holds what its owner plays in or runs, until it is renewed, revoked or its owner suspended', async () => {
    const user = await app.user();
    const joined = async (input) =>
      user.run(op.REGISTER, { eventId: (await buildEvent(app, input)).eventId });
    await joined({ title: 'Joué' });
    await joined({ title: 'En attente', players: 1, maxParticipants: 1 });
    await joined({ title: 'Sans date', eventDate: null });
    await user.run(op.CANCEL, await joined({ title: 'Quitté' }));
    await joinTeam(
      app,
      await buildEvent(app, { title: 'Animé', visibility: 'PRIVATE' }),
      { role: 'GAME_MASTER' },
      user,
    );

    const renew = async () =>
      new URL((await user.run('mutation { renewCalendarFeed { calendarFeedUrl } }')).calendarFeedUrl)
        .pathname;
    const [first, second] = [await renew(), await renew()];
    expect(
      entriesOf(await textAt(second))
        .map(({ summary }) => summary)
        .sort(),
    ).toEqual(['Animé', 'Joué']);
    expect(await user.run('mutation { revokeCalendarFeed { calendarFeedUrl } }')).toEqual({
      calendarFeedUrl: null,
    });
    const statuses = [(await get(first)).status, (await get(second)).status];
    const third = await renew();
    await app.sql("UPDATE users SET status = 'SUSPENDED' WHERE id = $1", [user.id]);
    expect([...statuses, (await get(third)).status]).toEqual([404, 404, 404]);
  });
});
