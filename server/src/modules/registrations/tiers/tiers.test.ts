import { buildEvent, buildTier, joinTeam, plain } from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const read = ({ owner, eventId }, selection) => owner.event(eventId, selection);
const edit = ({ owner, eventId: id }, input) => owner.attempt(op.UPDATE_EVENT, { id, input });
const statuses = async (game) =>
  (await read(game, 'registrations { status }')).registrations.map(({ status }) => status);

async function join({ eventId }, tierId, accessCode?) {
  const player = await app.user();
  const answer = await player.attempt(op.REGISTER, { eventId, tierId, accessCode });
  return { ...answer, ...answer.data?.register, player };
}

test('a freed seat goes to the first whom it fits, and the others keep their rank', async () => {
  const game = await buildEvent(app);
  const [nobles, brigands] = [
    await buildTier(game, { name: 'Nobles', quota: 1 }),
    await buildTier(game, { name: 'Brigands', quota: 1 }),
  ];
  const [noble, brigand] = [await join(game, nobles), await join(game, brigands)];
  await join(game, nobles);
  await join(game, brigands);
  const queue = async () =>
    (await read(game, 'registrations { tier { name } pendingReason waitingPosition }')).registrations
      .slice(2)
      .map((one) => `${one.tier.name} ${one.pendingReason ?? one.waitingPosition}`);
  await brigand.player.run(op.CANCEL, { id: brigand.id });
  expect(await queue()).toEqual(['Nobles 1', 'Brigands OFFER']);
  await noble.player.run(op.CANCEL, { id: noble.id });
  expect(await queue()).toEqual(['Nobles OFFER', 'Brigands OFFER']);
});

test('nobody queues before the opening or for a closed tier', async () => {
  const game = await buildEvent(app);
  const [pj, pnj] = [
    await buildTier(game, { name: 'PJ', opensAt: '2027-03-12T19:00:00Z' }),
    await buildTier(game, { name: 'PNJ', quota: 0 }),
  ];
  await edit(game, { registrationOpensAt: '2027-03-11T19:00:00Z' });
  expect(await read(game, 'availability secondsUntilOpening')).toEqual({
    availability: 'NOT_OPEN',
    secondsUntilOpening: 58 * 3600,
  });
  expect(plain((await join(game, pj)).message)).toBe(
    'Les inscriptions ouvrent le vendredi 12 mars 2027 à 20 h 00.',
  );
  app.now = new Date('2027-03-12T19:00:00Z');
  expect((await join(game, pnj)).message).toBe('Ce tarif est fermé.');
  expect(await statuses(game)).toEqual([]);
  expect((await join(game, pj)).status).toBe('CONFIRMED');
  expect((await edit(game, { registrationOpensAt: '2027-05-01T00:00:00Z' })).fields).toHaveProperty(
    'registrationOpensAt',
  );
});

test('someone who waits for one tier cannot take a seat in another', async () => {
  const game = await buildEvent(app);
  const [pj, pnj] = [await buildTier(game, { name: 'PJ', quota: 1 }), await buildTier(game, { name: 'PNJ' })];
  const seated = await join(game, pj);
  const { id, player } = await join(game, pj);
  expect((await player.attempt(op.REGISTER, { eventId: game.eventId, tierId: pnj })).message).toContain(
    'déjà une inscription',
  );
  expect(await statuses(game)).toEqual(['CONFIRMED', 'WAITING_LIST']);
  await seated.player.run(op.CANCEL, { id: seated.id });
  await player.run(op.ACCEPT, { id });
  expect((await read(game, 'tiers { heldSeats }')).tiers).toEqual([{ heldSeats: 1 }, { heldSeats: 0 }]);
});

test('a new price neither reorders the queue nor changes what was promised', async () => {
  const game = await buildEvent(app);
  const id = await buildTier(game, { name: 'PJ', quota: 1, priceCents: 70_00 });
  await join(game, id);
  const maud = await join(game, id);
  await game.owner.run(op.UPDATE_TIER, { id, input: { priceCents: 85_00 } });
  await join(game, id);
  await app.discardMails();
  await game.owner.run(op.UPDATE_TIER, { id, input: { quota: 2 } });
  expect(await app.mails()).toMatchObject([{ to: maud.player.email, text: expect.stringMatching(/70\s€/) }]);
});

test('an early price ends by itself, for newcomers only', async () => {
  const game = await buildEvent(app);
  const nextPriceAt = new Date(app.now.getTime() + 86_400_000).toISOString();
  const id = await buildTier(game, { name: 'PJ', priceCents: 70_00, nextPriceCents: 85_00, nextPriceAt });
  const faultsOf = async (input) =>
    Object.keys((await game.owner.tryCall('updateTier', { id, input })).fields);
  expect([
    await faultsOf({ nextPriceAt: null }),
    await faultsOf({ nextPriceCents: null }),
    await faultsOf({ nextPriceAt: app.now.toISOString() }),
  ]).toEqual([['nextPriceAt'], ['nextPriceCents'], ['nextPriceAt']]);

  for (const hours of [23, 1]) {
    app.advance({ hours });
    await app.sweep();
    await join(game, id);
  }
  expect(await read(game, 'priceCents tiers { nextPriceAt } registrations { priceCents }')).toEqual({
    priceCents: 85_00,
    tiers: [{ nextPriceAt: null }],
    registrations: [{ priceCents: 70_00 }, { priceCents: 85_00 }],
  });
  const { items } = await game.owner.call('eventHistory', { eventId: game.eventId }, 'items { summary }');
  expect(items).toContainEqual({ summary: expect.stringContaining('prix suivant du tarif') });
});

test('a tier must be chosen, of this event, with its code', async () => {
  const game = await buildEvent(app);
  await buildTier(game, { name: 'PJ' });
  expect((await join(game)).status).toBe('CONFIRMED');
  const staff = await buildTier(game, { name: 'Staff', accessCode: 'Régie' });
  const foreign = await buildTier(await buildEvent(app), { name: 'PJ' });
  const faults = async (...choice) => Object.keys((await join(game, ...choice)).fields ?? {}).join();
  expect([
    await faults(),
    await faults(foreign),
    await faults(staff),
    await faults(staff, 'regi'),
    await faults(staff, ' RÉGIE '),
  ]).toEqual(['tierId', 'tierId', 'accessCode', 'accessCode', '']);

  const guesser = await app.user();
  const guess = async (accessCode) =>
    (await guesser.attempt(op.REGISTER, { eventId: game.eventId, tierId: staff, accessCode })).code;
  for (let count = 0; count < 10; count++) await guess('non');
  expect(await guess('Régie')).toBe('TOO_MANY_ATTEMPTS');
});

test('a change of tier takes the new price and frees the former seat', async () => {
  const game = await buildEvent(app);
  const [pj, pnj] = [
    await buildTier(game, { name: 'PJ', quota: 1, priceCents: 85_00 }),
    await buildTier(game, { name: 'PNJ', priceCents: 20_00 }),
  ];
  const { id } = await join(game, pj);
  await join(game, pj);
  await game.owner.run(op.CHANGE_TIER, { id, tierId: pnj });
  expect((await read(game, 'registrations { priceCents tier { name } }')).registrations[0]).toEqual({
    priceCents: 20_00,
    tier: { name: 'PNJ' },
  });
  expect(await statuses(game)).toEqual(['CONFIRMED', 'PENDING']);
  expect((await game.owner.attempt(op.CHANGE_TIER, { id, tierId: pj })).fields.tierId).toContain(
    'plus de place',
  );
});

test('a tier refuses a quota below its seats, a taken name, a stale edit and deletion while in use', async () => {
  const game = await buildEvent(app);
  const id = await buildTier(game, { name: 'PJ' });
  await buildTier(game, { name: 'PNJ' });
  const registration = await join(game, id);
  const update = (input) => game.owner.attempt(op.UPDATE_TIER, { id, input });
  expect(
    Object.keys({ ...(await update({ quota: 0 })).fields, ...(await update({ name: 'pnj' })).fields }),
  ).toEqual(['quota', 'name']);
  expect([(await update({ version: 1, quota: 1 })).code, (await update({ version: 1 })).code]).toEqual([
    undefined,
    'CONFLICT',
  ]);
  await expect(app.sql('UPDATE tiers SET quota = 0 WHERE id = $1', [id])).rejects.toThrow(
    'seats_within_quota',
  );
  expect((await game.owner.attempt(op.DELETE_TIER, { id })).code).toBe('INVALID_STATE');
  await registration.player.run(op.CANCEL, { id: registration.id });
  await game.owner.run(op.DELETE_TIER, { id });
  expect(await read(game, 'tiers { name }')).toEqual({ tiers: [{ name: 'PNJ' }] });
});

test('an event shows the range of its open prices, and a copy gets its tiers on the new dates', async () => {
  const game = await buildEvent(app, { priceCents: 5_00, players: 1 });
  await buildTier(game, { name: 'PJ', priceCents: 85_00, quota: 9, opensAt: '2027-04-19T18:00:00Z' });
  await buildTier(game, { name: 'PNJ', priceCents: 20_00 });
  await buildTier(game, { name: 'Staff', accessCode: 'régie' });
  await edit(game, { registrationOpensAt: '2027-04-09T18:00:00Z', registrationMode: 'LOTTERY' });
  expect(await read(game, 'priceCents highestPriceCents registrations { priceCents tier { id } }')).toEqual({
    priceCents: 20_00,
    highestPriceCents: 85_00,
    registrations: [{ priceCents: 5_00, tier: null }],
  });
  expect((await edit(game, { priceCents: 1 })).fields).toHaveProperty('priceCents');

  const { id } = await game.owner.run(op.DUPLICATE_EVENT, {
    id: game.eventId,
    input: { eventDate: '2028-04-29T12:00:00Z' },
  });
  const copy = { owner: game.owner, eventId: id };
  await edit(copy, { eventDate: '2028-04-28T17:00:00Z' });
  expect(
    await read(copy, 'highestPriceCents registrationMode registrationOpensAt tiers { name quota opensAt }'),
  ).toMatchObject({
    highestPriceCents: 85_00,
    registrationMode: 'LOTTERY',
    registrationOpensAt: '2028-04-08T18:00:00.000Z',
    tiers: [
      { name: 'PJ', quota: 9, opensAt: '2028-04-18T18:00:00.000Z' },
      { name: 'PNJ' },
      { name: 'Staff' },
    ],
  });
  expect((await read(copy, 'tiers { accessCode }')).tiers.map(({ accessCode }) => accessCode)).toEqual([
    null,
    null,
    expect.stringMatching(/^[0-9a-f]{10}$/),
  ]);
});

test('with no waiting list, a full event refuses', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 1 });
  await edit(game, { hasWaitingList: false });
  expect([await read(game, 'availability'), (await join(game)).code]).toEqual([
    { availability: 'FULL' },
    'REGISTRATION_CLOSED',
  ]);
});

test('during a pause a freed seat waits for the team, and no newcomer takes it', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 3 });
  const offer = (index) => game.owner.attempt(op.OFFER_SEAT, game.registrations[index]);
  await edit(game, { offersPaused: true });
  expect((await offer(2)).message).toContain('complet');
  await game.players[0].run(op.CANCEL, game.registrations[0]);
  expect((await join(game)).status).toBe('WAITING_LIST');
  await offer(2);
  expect(await statuses(game)).toEqual(['CANCELLED', 'WAITING_LIST', 'PENDING', 'WAITING_LIST']);
  await game.players[2].run(op.CANCEL, game.registrations[2]);
  await edit(game, { offersPaused: false });
  expect(await statuses(game)).toEqual(['CANCELLED', 'PENDING', 'CANCELLED', 'WAITING_LIST']);
});

test('deleting the last tier brings the single price back', async () => {
  const game = await buildEvent(app, { priceCents: 85_00 });
  await game.owner.run(op.DELETE_TIER, { id: await buildTier(game, { name: 'Staff' }) });
  expect(await read(game, 'priceCents highestPriceCents')).toEqual({
    priceCents: 85_00,
    highestPriceCents: null,
  });
});

test('a tier that has yet to open holds back the deadline and the draw, and costs no attempt at its code', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  const tierId = await buildTier(game, { name: 'PJ', accessCode: 'régie', opensAt: '2027-03-10T09:05:00Z' });
  await edit(game, { registrationMode: 'LOTTERY' });
  expect(
    (await edit(game, { registrationDeadline: '2027-03-10T09:01:00Z' })).fields.registrationDeadline,
  ).toContain('PJ');
  expect((await owner.attempt(op.DRAW_LOTTERY, { eventId })).message).toContain('tous les tarifs');

  const player = await app.user();
  const attempt = async () =>
    (await player.attempt(op.REGISTER, { eventId, tierId, accessCode: 'régie' })).code;
  for (let count = 0; count < 11; count++) expect(await attempt()).toBe('REGISTRATION_CLOSED');
  app.advance({ minutes: 5 });
  expect(await attempt()).toBeUndefined();
});

test('the rules of registration need the participants area', async () => {
  const game = await buildEvent(app);
  const codes = [];
  for (const area of ['STORY', 'PARTICIPANTS']) {
    const member = await joinTeam(app, game, { role: 'ORGANIZER', areas: [area] });
    codes.push((await edit({ ...game, owner: member }, { registrationMode: 'SELECTION' })).code);
  }
  expect(codes).toEqual(['FORBIDDEN', undefined]);
});
