import fc from 'fast-check';
import sharp from 'sharp';
import { buildCastCharacter, buildEvent, EVENT_DATE, joinTeam } from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { movedTime } from './move-times.js';

const app = useApp();

const edit = ({ owner, eventId }, input) => owner.attempt(op.UPDATE_EVENT, { id: eventId, input });
const plain = (text) => text.replace(/[^\S\n]/g, ' ');

describe('fields that depend on one another', () => {
  test('are blamed on the one that was given', async () => {
    const game = await buildEvent(app, { minParticipants: 4, maxParticipants: 8 });
    const faults = async (input) => Object.keys((await edit(game, input)).fields ?? {});
    expect(await faults({ minParticipants: 9 })).toEqual(['minParticipants']);
    expect(await faults({ maxParticipants: 3 })).toEqual(['maxParticipants']);
    expect(await faults({ registrationDeadline: '2027-04-29T12:00:01Z' })).toEqual(['registrationDeadline']);
    expect(
      await faults({ minParticipants: 50, maxParticipants: 0, registrationDeadline: EVENT_DATE }),
    ).toEqual([]);

    const input = {
      title: 'x',
      minParticipants: 3,
      maxParticipants: 2,
      eventDate: EVENT_DATE,
      registrationDeadline: '2028-01-01T00:00:00Z',
    };
    const { fields } = await game.owner.attempt(op.CREATE_EVENT, { input });
    expect(Object.keys(fields)).toEqual(['minParticipants', 'registrationDeadline']);
  });

  test('a deadline follows the date, at the same time on the clock', async () => {
    const game = await buildEvent(app, { registrationDeadline: '2027-04-22T21:00:00Z' });
    await edit(game, { eventDate: '2027-12-03T18:00:00Z' });
    expect(await app.guest.event(game.eventId, 'registrationDeadline')).toEqual({
      registrationDeadline: '2027-11-26T22:00:00.000Z',
    });
  });

  test.each(['2027-03-15T12:00:00Z', null])(
    'a deadline is dropped when the date becomes %s',
    async (eventDate) => {
      const game = await buildEvent(app, { registrationDeadline: '2027-04-01T10:00:00Z' });
      await edit(game, { eventDate });
      expect(await app.guest.event(game.eventId, 'registrationDeadline availability')).toEqual({
        registrationDeadline: null,
        availability: 'SEAT',
      });
    },
  );

  test('a moved deadline is never after the start', () => {
    const instant = fc.date({
      min: new Date('2026-01-01'),
      max: new Date('2030-01-01'),
      noInvalidDate: true,
    });
    const zone = fc.constantFrom('Europe/Paris', 'America/Montreal', 'Pacific/Noumea');
    fc.assert(
      fc.property(instant, fc.nat(3e8), instant, zone, (eventDate, lead, start, timeZone) => {
        const registrationDeadline = new Date(eventDate.getTime() - lead);
        return movedTime(registrationDeadline, { eventDate, timeZone }, start) <= start;
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('registrants', () => {
  test('are told of a new date or place only when the editor asks', async () => {
    const game = await buildEvent(app, { players: 2, maxParticipants: 1, location: 'Lyon' });
    await edit(game, { location: 'Dijon' });
    await edit(game, { title: 'Renommé', notifyRegistrants: true });
    expect(await app.mails()).toEqual([]);

    await edit(game, { location: 'Metz', notifyRegistrants: true });
    const mails = await app.mails();
    expect(mails.map(({ to }) => to).sort()).toEqual(game.players.map(({ email }) => email).sort());
    expect(plain(mails[0].text)).toContain('Lieu : Metz (auparavant : Dijon)');
    expect(mails[0].text).not.toContain('Date');
  });

  test('get the message of a cancellation, which the page shows until the event is reinstated', async () => {
    const game = await buildEvent(app, { players: 1 });
    const cancel = () =>
      game.owner.attempt(op.CANCEL_EVENT, { id: game.eventId, message: 'Le site est inondé.' });
    await cancel();
    expect((await cancel()).code).toBe('INVALID_STATE');
    expect(await app.mails()).toMatchObject([{ text: expect.stringContaining('Le site est inondé.') }]);
    await edit(game, { title: 'Renommé' });
    const message = async () =>
      (await app.guest.event(game.eventId, 'cancellationMessage')).cancellationMessage;
    expect(await message()).toBe('Le site est inondé.');
    await edit(game, { status: 'PLANNED' });
    expect(await message()).toBeNull();
  });

  test('of an event that is over are told of its cancellation only when there is a message', async () => {
    const games = [await buildEvent(app, { players: 1 }), await buildEvent(app, { players: 1 })];
    app.advance({ days: 60 });
    await games[0].owner.run(op.CANCEL_EVENT, { id: games[0].eventId });
    await games[1].owner.run(op.CANCEL_EVENT, { id: games[1].eventId, message: 'Nous remboursons.' });
    expect(await app.mails()).toMatchObject([{ to: games[1].players[0].email }]);
  });

  test('past the deadline, newcomers are refused and those who wait are still served', async () => {
    const game = await buildEvent(app, {
      players: 2,
      maxParticipants: 1,
      registrationDeadline: '2027-04-01T10:00:00Z',
    });
    app.now = new Date('2027-04-01T10:00:00Z');
    const { code, message } = await (await app.user()).attempt(op.REGISTER, { eventId: game.eventId });
    expect([code, plain(message)]).toEqual([
      'REGISTRATION_CLOSED',
      'Les inscriptions sont closes depuis le jeudi 1er avril 2027 à 12 h 00.',
    ]);
    expect(await app.guest.event(game.eventId, 'availability closedReason')).toEqual({
      availability: 'CLOSED',
      closedReason: message,
    });
    await game.players[0].run(op.CANCEL, game.registrations[0]);
    expect((await game.players[1].run(op.ACCEPT, game.registrations[1])).status).toBe('CONFIRMED');
  });

  test('who give up a paying seat after the delay are marked late, and get the policy', async () => {
    const game = await buildEvent(app, {
      players: 3,
      priceCents: 85_00,
      freeCancellationHours: 72,
      cancellationPolicy: 'La moitié reste due.',
    });
    const cancel = async (index, by = game.players[index]) =>
      (
        await by.run(
          `mutation { cancelRegistration(id: "${game.registrations[index].id}") { isLateCancellation } }`,
        )
      ).isLateCancellation;
    app.now = new Date('2027-04-26T12:00:00Z');
    expect(await cancel(0)).toBe(false);
    app.advance({ seconds: 1 });
    expect(
      await game.players[1].event(game.eventId, 'myRegistration { viewerCan { cancelFreely } }'),
    ).toMatchObject({
      myRegistration: { viewerCan: { cancelFreely: false } },
    });
    expect([await cancel(1), await cancel(2, game.owner)]).toEqual([true, false]);
    const warned = (await app.mails()).filter(({ text }) => text.includes('La moitié reste due.'));
    expect(warned.map(({ to }) => to)).toEqual([game.players[1].email]);
  });
});

test.each([
  ['AET', 'Australia/Sydney'],
  ['US/Pacific-New', 'America/Los_Angeles'],
  ['europe/paris', 'Europe/Paris'],
  ['America/Montreal', 'America/Montreal'],
])('the zone %s is stored as %s, which the database knows', async (timeZone, stored) => {
  const { owner, eventId } = await buildEvent(app, { timeZone, players: 1 });
  expect(await owner.event(eventId, 'timeZone registrationsByDay { total }')).toEqual({
    timeZone: stored,
    registrationsByDay: [{ total: 1 }],
  });
});

test('the quota says where the organiser stands, and counts copies and deleted events', async () => {
  const { owner, eventId: id } = await buildEvent(app);
  const message = async () =>
    plain((await owner.run('{ eventCreation { quota { message } } }')).quota.message);
  expect(await message()).toBe('Vous pouvez créer 4 événements supplémentaires ce mois-ci.');
  const copy = () => owner.attempt(op.DUPLICATE_EVENT, { id });
  await owner.run(op.DELETE_EVENT, (await copy()).data.duplicateEvent);
  await copy();
  expect(await message()).toBe('Attention : il vous reste 2 événements à créer ce mois-ci.');
  const answers = await Promise.all([
    copy(),
    copy(),
    owner.attempt(op.CREATE_EVENT, { input: { title: 'x' } }),
  ]);
  expect(answers.map(({ code }) => code).sort()).toEqual(['QUOTA_REACHED', undefined, undefined]);
  expect(
    await owner.run('{ eventCreation { quota { created remaining monthlyLimit daysUntilReset } } }'),
  ).toEqual({
    quota: { created: 5, remaining: 0, monthlyLimit: 5, daysUntilReset: 22 },
  });
});

async function putCover(user, eventId, body) {
  const response = await fetch(`${app.url}/uploads/events/${eventId}/cover?name=affiche.png`, {
    method: 'PUT',
    headers: await user.headers(),
    body,
  });
  return { status: response.status, text: await response.text() };
}
const picture = () =>
  sharp({ create: { width: 30, height: 40, channels: 4, background: '#0000' } })
    .withExif({ IFD0: { Artist: 'Maud' } })
    .png()
    .toBuffer();
const download = async (path) => sharp(Buffer.from(await (await fetch(app.url + path)).arrayBuffer()));

describe('a copy', () => {
  test('has the settings, the cover and the story, with new dates and none of the people', async () => {
    const game = await buildEvent(app, {
      players: 1,
      theme: 'Polar',
      priceCents: 12_50,
      registrationDeadline: '2027-04-22T21:00:00Z',
    });
    const { owner, eventId } = game;
    await putCover(owner, eventId, await picture());
    await joinTeam(app, game, { role: 'GAME_MASTER' });
    const kept = await buildCastCharacter(owner, eventId, game.registrations[0].id, {
      name: 'Orme',
      secrets: ['Espion'],
    });
    const cut = await owner.run(op.CREATE_CHARACTER, { eventId, input: { name: 'Coupé' } });
    const parts = [kept, cut].map(({ id }) => ({ characterId: id, text: 'Sa part' }));
    await owner.run(op.CREATE_INTRIGUE, { eventId, input: { title: 'La dette', parts } });
    await owner.run(op.DELETE_CHARACTER, { id: cut.id });
    await owner.run(op.SEND, {
      input: { eventId, recipientType: 'PARTICIPANTS', subject: 'a', content: 'b' },
    });
    const WHOLE = `title theme priceCents eventDate registrationDeadline visibility team { id } registrations { id }
      communications { id } characters { name secrets assignments { id } } intrigues { title parts { text character { name event { id } } } }`;
    const original = await owner.event(eventId, WHOLE);

    const { id } = await owner.run(op.DUPLICATE_EVENT, {
      id: eventId,
      input: { eventDate: '2028-04-28T17:00:00Z' },
    });
    expect(await owner.event(id, WHOLE)).toEqual({
      title: 'La Trêve (copie)',
      theme: 'Polar',
      priceCents: 12_50,
      eventDate: '2028-04-28T17:00:00.000Z',
      registrationDeadline: '2028-04-21T21:00:00.000Z',
      visibility: 'PRIVATE',
      team: [],
      registrations: [],
      communications: [],
      characters: [{ name: 'Orme', secrets: ['Espion'], assignments: [] }],
      intrigues: [
        { title: 'La dette', parts: [{ text: 'Sa part', character: { name: 'Orme', event: { id } } }] },
      ],
    });
    expect(await owner.event(eventId, WHOLE)).toEqual(original);
    await owner.run(`mutation { removeEventCover(id: "${eventId}") { id } }`);
    expect((await fetch(app.url + (await owner.event(id, 'coverUrl')).coverUrl)).status).toBe(200);
  });

  test('with no date inherits no time', async () => {
    const { owner, eventId } = await buildEvent(app, { registrationDeadline: EVENT_DATE, theme: 'Polar' });
    const { id } = await owner.run(op.DUPLICATE_EVENT, { id: eventId, input: { theme: null } });
    expect(await owner.event(id, 'eventDate registrationDeadline theme')).toEqual({
      eventDate: null,
      registrationDeadline: null,
      theme: null,
    });
  });
});

describe('a cover', () => {
  test('is re-encoded in two sizes without metadata, and replaces the former one', async () => {
    const { owner, eventId } = await buildEvent(app);
    for (let round = 0; round < 2; round++)
      expect((await putCover(owner, eventId, await picture())).status).toBe(204);
    const { coverUrl, coverThumbnailUrl } = await app.guest.event(eventId, 'coverUrl coverThumbnailUrl');
    const cover = await download(coverUrl);
    const { format, width, height, exif } = await cover.metadata();
    expect({ format, width, height, exif }).toEqual({
      format: 'jpeg',
      width: 1600,
      height: 840,
      exif: undefined,
    });
    expect((await cover.stats()).channels[0].min).toBe(255);
    expect(await (await download(coverThumbnailUrl)).metadata()).toMatchObject({ width: 640 });
    expect(await app.sql('SELECT 1 FROM files WHERE event_id = $1', [eventId])).toHaveLength(2);

    // The same addresses, or a browser would download the pictures twice.
    const page = await (await fetch(`${app.url}/events/${eventId}`)).text();
    for (const address of [coverUrl, coverThumbnailUrl]) expect(page).toContain(`"${address}"`);
    const publicStatus = async () => (await fetch(`${app.url}/events/${eventId}/cover.jpg`)).status;
    expect(await publicStatus()).toBe(200);
    await edit({ owner, eventId }, { visibility: 'RESTRICTED' });
    expect(await publicStatus()).toBe(404);
  });

  test('is refused by name when it is no image, and to those who may not edit', async () => {
    const game = await buildEvent(app, { visibility: 'PRIVATE' });
    expect(await putCover(game.owner, game.eventId, '<svg/>')).toMatchObject({
      status: 422,
      text: expect.stringContaining('affiche.png'),
    });
    const others = [
      app.guest,
      await app.user(),
      await joinTeam(app, game, { role: 'GAME_MASTER' }),
      await app.apiToken(game.owner),
    ];
    const statuses = [];
    for (const user of others) statuses.push((await putCover(user, game.eventId, await picture())).status);
    expect(statuses).toEqual([401, 404, 403, 403]);
  });
});
