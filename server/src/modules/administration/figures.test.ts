import { randomUUID } from 'node:crypto';
import { sheetOf } from '../../../test/harness/administration.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const LONG_AGO = '2020-01-01T12:00:00Z';
/** Each pair straddles a midnight in Paris, where 28 March 2027 is a Sunday of 23 hours. */
const INSTANTS = [
  ...['2027-02-28T22:59:59Z', '2027-02-28T23:00:00Z'],
  ...['2027-03-27T22:59:59Z', '2027-03-27T23:00:00Z'],
  ...['2027-03-28T21:59:59Z', '2027-03-28T22:00:00Z'],
  ...['2027-03-31T21:59:59Z', '2027-03-31T22:00:00Z'],
];
/** What `fill` puts at each instant. No two figures are alike, so that none can stand in for another. */
const EACH = {
  signUps: 10,
  eventsCreated: 4,
  eventsHeld: 2,
  eventsCancelled: 1,
  seatsOffered: 12,
  seatsTaken: 3,
  registrations: 6,
  cancellations: 7,
  messages: 5,
  aiRequests: 8,
  aiCredits: 14,
};
const FIGURES = `from to fillRate ${Object.keys(EACH).join(' ')}`;

let admin, eventId;

/** Returns the first one's id. */
async function add(count, table, row) {
  const rows = Array.from({ length: count }, () => ({
    id: randomUUID(),
    created_at: LONG_AGO,
    ...(typeof row === 'function' ? row() : row),
  }));
  const columns = Object.keys(rows[0]);
  await app.sql(
    `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(NULL::${table}, $1)`,
    [JSON.stringify(rows)],
  );
  return rows[0].id;
}

const addEvents = (count, row) =>
  add(count, 'events', {
    owner_id: admin.id,
    creator_id: admin.id,
    title: 'Jeu',
    time_zone: 'America/Martinique',
    duration_hours: 4,
    status: 'PLANNED',
    visibility: 'PUBLIC',
    price_cents: 0,
    max_participants: 0,
    ...row,
  });

async function fill(at) {
  const person = { first_name: 'Maud', last_name: 'Perrin', status: 'ACTIVE', created_at: at };
  for (const [status, count] of Object.entries({ ACTIVE: 4, PENDING: 3, SUSPENDED: 2, INACTIVE: 1 }))
    await add(count, 'users', () => ({ ...person, status, email: `${randomUUID()}@example.org` }));
  await add(6, 'users', { ...person, unclaimed_event_id: eventId });
  await add(5, 'users', { ...person, guardian_id: admin.id });
  await add(1, 'users', { ...person, status: 'ERASED' });

  await addEvents(4, { created_at: at });
  await addEvents(1, { event_date: at, max_participants: 12, current_participants: 3 });
  await addEvents(1, { event_date: at, current_participants: 40 });
  const uncounted = { event_date: at, max_participants: 50, current_participants: 20 };
  await addEvents(1, { ...uncounted, status: 'CANCELLED' });
  for (const status of ['PLANNED', 'CANCELLED'])
    await addEvents(1, { ...uncounted, status, created_at: at, deleted_at: at });

  const registration = {
    event_id: eventId,
    user_id: admin.id,
    tier_id: eventId,
    status: 'CANCELLED',
    queue_position: 1,
    price_cents: 0,
  };
  await add(6, 'registrations', { ...registration, created_at: at, cancelled_at: '2030-01-01' });
  await add(7, 'registrations', { ...registration, cancelled_at: at });

  const message = {
    sender_id: admin.id,
    recipient_type: 'ALL_USERS',
    subject: 'Objet',
    content: 'Texte',
    is_urgent: false,
    recipient_count: 30,
  };
  await add(5, 'communications', { ...message, status: 'SENT', sent_at: at });
  await add(1, 'communications', { ...message, status: 'DRAFT', created_at: at });

  const generation = { user_id: admin.id, label: 'Intrigue', provider: 'BUILT_IN', created_at: at };
  await add(7, 'generations', { ...generation, outcome: 'SUCCEEDED', credits: 2 });
  await add(1, 'generations', { ...generation, outcome: 'CANCELLED', credits: 0 });
}

beforeAll(async () => {
  admin = await app.user({ role: 'ADMIN', created_at: LONG_AGO, first_name: 'Sacha', last_name: 'Écuyer' });
  eventId = await addEvents(1, {});
  await app.insert('tiers', { id: eventId, event_id: eventId, is_default: true });
  for (const at of INSTANTS) await fill(at);

  const [first, second, third] = await app.sql("SELECT id AS user_id FROM users WHERE status = 'PENDING'");
  const request = { role: 'ORGANIZER', justification: 'Un jeu.' };
  for (const [user, status] of [
    [first, 'PENDING'],
    [second, 'PENDING'],
    [third, 'REJECTED'],
  ])
    await add(1, 'role_requests', { ...request, ...user, status });
  for (const [status, count] of Object.entries({ OPEN: 3, ANSWERED: 1, CLOSED: 1 }))
    await add(count, 'contact_messages', { email: 'zoe@example.org', message: 'Bonjour', status });
  for (const [user, ends_at] of [
    [first, '2027-05-01'],
    [second, '2027-04-01'],
  ])
    await app.insert('role_grants', {
      id: randomUUID(),
      ...user,
      role: 'ORGANIZER',
      granted_at: LONG_AGO,
      ends_at,
    });
  await app.insert('team_members', { event_id: eventId, ...third, role: 'GAME_MASTER' });
});

test('the dashboard counts from the start of the month in Paris', async () => {
  const read = () =>
    admin.call(
      'adminOverview',
      {},
      'users events messagesThisMonth registrationsThisMonth pendingRoleRequests openContactMessages failedJobs',
    );
  const lasting = { users: 81, events: 57, pendingRoleRequests: 2, openContactMessages: 3, failedJobs: 0 };
  app.now = new Date('2027-03-31T21:59:59Z');
  expect(await read()).toEqual({ ...lasting, messagesThisMonth: 35, registrationsThisMonth: 42 });
  app.advance({ seconds: 1 });
  expect(await read()).toEqual({ ...lasting, messagesThisMonth: 5, registrationsThisMonth: 6 });
});

test('the users’ figures are the totals of the list’s filters', async () => {
  const stats = await admin.call(
    'userStats',
    {},
    'total active pending suspended inactive unclaimed children',
  );
  expect(stats).toEqual({
    total: 169,
    active: 33,
    pending: 24,
    suspended: 16,
    inactive: 8,
    unclaimed: 48,
    children: 40,
  });
  const filters = [
    [{}, 169],
    [{ status: 'ACTIVE' }, 33],
    [{ status: 'SUSPENDED' }, 16],
    [{ kind: 'CLAIMED' }, 81],
    [{ kind: 'UNCLAIMED' }, 48],
    [{ kind: 'CHILD' }, 40],
    [{ role: 'ORGANIZER' }, 2],
    [{ role: 'PLAYER' }, 166],
    [{ createdFrom: '2027-03-28', createdTo: '2027-03-28' }, 42],
    [{ search: 'ecuyer SACHA' }, 1],
    [{ search: 'sacha perrin' }, 0],
    [{ search: 'ec uy' }, 1],
    [{ search: 'maud uy' }, 0],
    [{ search: '%' }, 0],
  ];
  for (const [filter, total] of filters)
    expect([filter, await admin.call('managedUsers', { filter }, 'total')]).toEqual([filter, { total }]);
});

test('the roles’ figures leave out a role that has ended', async () => {
  const read = () =>
    admin.call(
      'roleOverview',
      {},
      'activeUsers newUsersThisMonth growthPercent activePermissions pendingRequests contextualRoles',
    );
  await app.sql("UPDATE permissions SET is_active = key <> 'ai.manage'");
  const lasting = { activeUsers: 33, activePermissions: 11, pendingRequests: 2 };
  // 57 owners, a game master, the admin, and two temporary organisers.
  expect(await read()).toEqual({
    ...lasting,
    newUsersThisMonth: 28,
    growthPercent: 560,
    contextualRoles: 61,
  });
  app.now = new Date('2027-04-02T00:00:00Z');
  expect(await read()).toEqual({
    ...lasting,
    newUsersThisMonth: 4,
    growthPercent: 400 / 29,
    contextualRoles: 60,
  });
  app.now = new Date(LONG_AGO);
  expect((await read()).growthPercent).toBeNull();
});

describe('a report', () => {
  const report = (from, to) =>
    admin.call('report', { from, to }, `step total { ${FIGURES} } periods { ${FIGURES} }`);
  const period = (from, to, instants) => ({
    from,
    to,
    fillRate: instants ? 25 : null,
    ...Object.fromEntries(Object.entries(EACH).map(([name, each]) => [name, each * instants])),
  });

  test('by day follows the change of the clocks', async () => {
    const days = Object.entries({
      '2027-03-27': 1,
      '2027-03-28': 2,
      '2027-03-29': 1,
      '2027-03-30': 0,
      '2027-03-31': 1,
    });
    expect(await report('2027-03-27', '2027-03-31')).toEqual({
      step: 'DAY',
      periods: days.map(([day, instants]) => period(day, day, instants)),
      total: period('2027-03-27', '2027-03-31', 5),
    });
  });

  test('by week starts on Mondays, and is cut to the days asked for', async () => {
    const { step, periods, total } = await report('2027-02-10', '2027-03-31');
    expect([step, total]).toEqual(['WEEK', period('2027-02-10', '2027-03-31', 7)]);
    expect(periods).toEqual([
      period('2027-02-10', '2027-02-14', 0),
      period('2027-02-15', '2027-02-21', 0),
      period('2027-02-22', '2027-02-28', 1),
      period('2027-03-01', '2027-03-07', 1),
      period('2027-03-08', '2027-03-14', 0),
      period('2027-03-15', '2027-03-21', 0),
      period('2027-03-22', '2027-03-28', 3),
      period('2027-03-29', '2027-03-31', 2),
    ]);
  });

  test('by month weighs its total fill rate by the seats', async () => {
    await addEvents(1, { event_date: '2027-10-31T22:59:59Z', max_participants: 4, current_participants: 4 });
    const { step, periods, total } = await report('2027-02-15', '2027-11-02');
    expect([step, periods.length]).toEqual(['MONTH', 10]);
    expect(periods.slice(0, 3)).toEqual([
      period('2027-02-15', '2027-02-28', 1),
      period('2027-03-01', '2027-03-31', 6),
      period('2027-04-01', '2027-04-30', 1),
    ]);
    expect(periods.slice(-2)).toMatchObject([
      { to: '2027-10-31', fillRate: 100 },
      { to: '2027-11-02', fillRate: null },
    ]);
    expect(total).toMatchObject({ seatsOffered: 100, seatsTaken: 28, fillRate: 28 });
  });

  test.each([
    ['2027-01-01', 'DAY'],
    ['2027-02-14', 'DAY'],
    ['2027-02-15', 'WEEK'],
    ['2027-07-19', 'WEEK'],
    ['2027-07-20', 'MONTH'],
    ['2026-12-31', 'VALIDATION'],
    ['2037-02-01', 'VALIDATION'],
  ])('from 1 January 2027 to %s gives %s', async (to, expected) => {
    const { data, code } = await admin.tryCall('report', { from: '2027-01-01', to }, 'step');
    expect(code ?? data.report.step).toBe(expected);
  });

  test.each(['XLSX', 'CSV'])('in %s has a row per period, then the total', async (format) => {
    const [titles, ...rows] = await sheetOf(admin, 'reportFile', {
      from: '2027-03-28',
      to: '2027-03-30',
      format,
    });
    expect(rows.map((cells) => cells.slice(2, 14).join(' '))).toEqual([
      '20 8 4 2 24 6 25 12 14 10 16 28',
      '10 4 2 1 12 3 25 6 7 5 8 14',
      '0 0 0 0 0 0  0 0 0 0 0',
      '30 12 6 3 36 9 25 18 21 15 24 42',
    ]);
    expect([titles.length, titles[8], rows[3][0]]).toEqual([16, 'Remplissage (%)', 'Total']);
    expect(titles.slice(14)).toEqual(['Encaissé', 'Remboursé']);
    expect(JSON.stringify(rows[0][0])).toContain('2027-03-28');
  });
});

test('last activity follows sessions and tokens, and outlives them', async () => {
  const user = await app.user({ last_name: 'Kerbrat' });
  const lastSeen = async () =>
    (await admin.call('managedUser', { id: user.id }, 'lastActiveAt')).lastActiveAt;
  const matches = async (filter) =>
    (await admin.call('managedUsers', { filter: { search: 'kerbrat', ...filter } }, 'total')).total;
  const sides = async () => [
    await matches({ activeSince: '2027-03-29' }),
    await matches({ idleSince: '2027-03-29' }),
  ];
  expect(await lastSeen()).toBe('2027-03-10T09:00:00.000Z');

  await app.sql("UPDATE sessions SET last_used_at = '2027-03-28T21:59:59Z' WHERE user_id = $1", [user.id]);
  expect(await sides()).toEqual([0, 1]);
  app.now = new Date('2027-03-28T22:00:00Z');
  await (await app.apiToken(user)).call('me');
  await admin.call('endUserSessions', { id: user.id, reason: 'Téléphone perdu' });
  expect([await lastSeen(), await sides()]).toEqual(['2027-03-28T22:00:00.000Z', [1, 0]]);

  const { items } = await admin.call(
    'managedUsers',
    { order: 'LAST_ACTIVE', limit: 3 },
    'items { id lastActiveAt }',
  );
  expect(items).toMatchObject([{ id: user.id }, { id: admin.id }, { lastActiveAt: null }]);
  const [, row] = await sheetOf(admin, 'usersFile', { filter: { search: 'kerbrat' }, format: 'CSV' });
  expect(row).toEqual([
    'Maud',
    'Kerbrat',
    user.email,
    'Joueur',
    'Actif',
    'Réclamé',
    '2027-03-10',
    '2027-03-29',
    user.id,
  ]);
});
