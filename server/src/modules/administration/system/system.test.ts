import {
  buildAdmin,
  giveSecondFactor,
  journalOf,
  outcome,
  WHY,
} from '../../../../test/harness/administration.js';
import { buildEvent, PASSWORD } from '../../../../test/harness/builders.js';
import { startSmtpDouble } from '../../../../test/harness/smtp-double.js';
import { interceptingSql } from '../../../../test/harness/sql-spy.js';
import { onPostgresServer } from '../../../../test/harness/storage.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { RequestMeter } from '../../../kernel/request-meter.js';
import { migrations } from '../../../migrations/index.js';

let smtp, admin, superadmin;
const app = useApp(async () => {
  smtp = await startSmtpDouble();
  return { SMTP_URL: smtp.url, LOG_LEVEL: 'silent' };
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  await app.sql('DELETE FROM settings; DELETE FROM pgboss.job; DELETE FROM mails');
  [admin, superadmin] = [await buildAdmin(app), await buildAdmin(app, 'SUPERADMIN')];
});

const monitor = (selection) => admin.call('monitoring', {}, selection);
const set = (input) => superadmin.call('updateSite', { ...WHY, input });

async function delivered() {
  await app.runJobs();
  return smtp.received.splice(0);
}

test('the database is described as it is', async () => {
  await app.sql("CREATE TABLE ballast AS SELECT repeat('x', 1000) FROM generate_series(1, 2000)");
  const state = await admin.call(
    'databaseState',
    {},
    'isEmbedded version sizeBytes migrations largestTables { name sizeBytes }',
  );
  const [{ version }] = await app.sql('SELECT version()');
  expect(version).toContain(`PostgreSQL ${state.version} `);
  expect(state).toMatchObject({
    isEmbedded: !onPostgresServer,
    migrations: migrations.map(({ name }) => name),
  });
  const [largest] = state.largestTables;
  expect([state.largestTables.length, largest.name, Math.floor(largest.sizeBytes / 1e6)]).toEqual([
    10,
    'ballast',
    2,
  ]);
  expect(state.sizeBytes).toBeGreaterThan(largest.sizeBytes);
});

test('monitoring counts each request, and as failed only an unexpected error', async () => {
  const figures = 'uptimeSeconds measuredRequests failedRequests medianMs p95Ms';
  const before = await monitor(figures);
  expect(await outcome(app.guest, 'userStats')).toBe('UNAUTHORIZED');
  await interceptingSql(
    (sql) => sql.replace('AS children', 'AS AS AS'),
    () => outcome(admin, 'userStats'),
  );
  app.advance({ minutes: 90 });
  const after = await monitor(figures);
  expect(after).toMatchObject({
    uptimeSeconds: 5_400,
    measuredRequests: before.measuredRequests + 3,
    failedRequests: before.failedRequests + 1,
  });
  expect(after.medianMs).toBeGreaterThan(0);
});

test('the request meter keeps the latest thousand', () => {
  const meter = new RequestMeter(app.now);
  expect(meter.read()).toEqual({ measuredRequests: 0, failedRequests: 0, medianMs: null, p95Ms: null });
  for (let ms = 1_200; ms > 0; ms--) meter.record({ ms, hasFailed: ms % 100 === 0 });
  expect(meter.read()).toEqual({ measuredRequests: 1_000, failedRequests: 10, medianMs: 500, p95Ms: 950 });
});

describe('mail', () => {
  const mailQueue = async () =>
    (await monitor('queues { name waiting running failed }')).queues.find(
      ({ name }) => name === 'deliver-mail',
    );
  const failures = async () =>
    (await admin.call('failedJobs', {}, 'items { id label error attempts nextAttemptAt }')).items;
  const mailState = async () =>
    (await monitor('mail { hasServer queued sent failed lastTest { status lastError } }')).mail;

  async function failTests(count) {
    smtp.isDown = true;
    for (let sent = 0; sent < count; sent++) await admin.call('sendTestMail');
    expect(await mailQueue()).toMatchObject({ waiting: count, running: 0, failed: 0 });
    await app.runJobs();
    smtp.isDown = false;
  }

  test('that cannot leave shows its error, and leaves when its job is retried', async () => {
    await failTests(1);
    const [job] = await failures();
    const error = expect.stringContaining('421');
    expect(job).toMatchObject({
      label: 'E-mail individuel',
      error,
      attempts: 1,
      nextAttemptAt: expect.any(String),
    });
    expect(await mailState()).toEqual({
      hasServer: true,
      queued: 1,
      sent: 0,
      failed: 0,
      lastTest: { status: 'QUEUED', lastError: error },
    });
    expect(await admin.call('adminOverview', {}, 'failedJobs')).toEqual({ failedJobs: 1 });
    expect(await outcome(admin, 'discardJob', job)).toBe('NOT_FOUND');

    await admin.call('retryJob', job);
    expect(await delivered()).toMatchObject([{ to: admin.email }]);
    expect(await mailState()).toMatchObject({
      queued: 0,
      sent: 1,
      lastTest: { status: 'SENT', lastError: null },
    });
    expect([await failures(), await outcome(admin, 'retryJob', job)]).toEqual([[], 'NOT_FOUND']);
  });

  test('whose job has no attempt left is retried or given up', async () => {
    await failTests(2);
    await app.sql('UPDATE pgboss.job SET retry_limit = 1');
    smtp.isDown = true;
    await app.retryJobs();
    smtp.isDown = false;
    const jobs = await failures();
    expect(jobs).toMatchObject(Array(2).fill({ attempts: 2, nextAttemptAt: null }));
    await admin.call('retryJob', jobs[0]);
    await admin.call('discardJob', jobs[1]);
    expect(await delivered()).toHaveLength(1);
    expect(await mailQueue()).toMatchObject({ waiting: 0, running: 0, failed: 0 });
    expect(await mailState()).toMatchObject({ queued: 0, sent: 1, failed: 1 });
    expect((await journalOf(admin, { actorId: admin.id })).slice(2)).toEqual([
      'a relancé une tâche « E-mail individuel »',
      'a abandonné une tâche « E-mail individuel »',
    ]);
  });

  test('is counted as running once a worker has it', async () => {
    await admin.call('sendTestMail');
    await app.services.jobQueue.claim('deliver-mail', 1);
    expect(await mailQueue()).toMatchObject({ waiting: 0, running: 1, failed: 0 });
  });

  test('is counted as sent or refused for 24 hours, and traced by person or address', async () => {
    smtp.replyCodes.set(admin.email, 550);
    for (const user of [admin, superadmin, superadmin]) await user.call('sendTestMail');
    await delivered();
    app.advance({ hours: 24, seconds: -1 });
    expect(await mailState()).toMatchObject({
      queued: 0,
      sent: 2,
      failed: 1,
      lastTest: { status: 'REJECTED' },
    });
    app.advance({ seconds: 1 });
    expect(await mailState()).toMatchObject({ sent: 0, failed: 0 });
    for (const args of [{ userId: admin.id }, { address: admin.email.toUpperCase() }])
      expect(await admin.call('mailDeliveries', args, 'items { status attempts }')).toEqual({
        items: [{ status: 'REJECTED', attempts: 1 }],
      });
  });
});

describe('a setting', () => {
  const create = (user) => outcome(user, 'createEvent', { input: { title: 'Jeu' } });

  test('renames the site in its mails, its pages and its calendar', async () => {
    await set({ name: 'Cour & Jardin', supportEmail: 'aide@example.org' });
    await admin.call('sendTestMail');
    const formToken = await app.guest.call('contactFormToken');
    app.advance({ seconds: 3 });
    await app.guest.call('sendContactMessage', {
      input: { formToken, email: 'zoe@example.org', message: 'Bonjour' },
    });
    await admin.call('sendCommunication', {
      input: { recipientType: 'CHOSEN', userIds: [superadmin.id], subject: 'Annonce', content: 'Texte' },
    });
    const mails = await delivered();
    expect(mails).toHaveLength(3);
    const announcement = mails.find(({ subject }) => subject === 'Annonce');
    const { calendarFeedUrl } = await admin.call('renewCalendarFeed', {}, 'calendarFeedUrl');
    const read = async (url) => (await fetch(app.url + new URL(url).pathname)).text();
    const pages = [
      await read(/http\S+\/unsubscribe\/\S+/.exec(announcement.text)[0]),
      await read(`${app.url}/unsubscribe/faux`),
    ];
    expect(JSON.parse(await read(`${app.url}/manifest.webmanifest`))).toMatchObject({
      name: 'Cour & Jardin',
      short_name: 'Cour & Jardin',
      display: 'standalone',
    });
    for (const html of [...mails.map((mail) => mail.html), ...pages]) {
      expect(html).toContain('Cour &amp; Jardin');
      expect(html).not.toContain('Coulisses');
    }
    expect(mails.filter(({ from }) => from.value[0].name === 'Cour & Jardin')).toHaveLength(2);
    expect(await read(calendarFeedUrl)).toContain('X-WR-CALNAME:Cour & Jardin');
  });

  test('opens creation to players, within the quota', async () => {
    const player = await app.user();
    expect(await create(player)).toBe('FORBIDDEN');
    await set({ isCreationOpen: true, monthlyEventQuota: 1 });
    expect([await create(player), await create(player)]).toEqual(['OK', 'QUOTA_REACHED']);
    expect(await outcome(superadmin, 'updateSite', { input: { monthlyEventQuota: 0 } })).toBe('VALIDATION');
    expect(await journalOf(admin, { actorId: superadmin.id })).toEqual([
      'a modifié les paramètres du site : création d’événement ouverte (oui), quota mensuel (1) (Signalement vérifié)',
    ]);
  });

  test('keeps admins without a second factor out', async () => {
    const input = { adminsNeedSecondFactor: true };
    expect(await outcome(superadmin, 'updateSite', { input })).toBe('VALIDATION');
    await giveSecondFactor(app, superadmin);
    await set(input);
    expect([await outcome(admin, 'userStats'), await outcome(superadmin, 'userStats')]).toEqual([
      'FORBIDDEN',
      'OK',
    ]);
  });

  test('closes GraphQL, uploads and downloads for maintenance, except to admins', async () => {
    const { owner, eventId } = await buildEvent(app);
    const input = { isUnderMaintenance: true, maintenanceMessage: 'Retour à midi.' };
    expect((await superadmin.tryCall('updateSite', { input })).fields).toHaveProperty('password');
    const status = async (user, path, method) =>
      (await fetch(app.url + path, { method, headers: await user.headers() })).status;
    const doors = async (user) => [
      await outcome(user, 'events'),
      await outcome(user, 'updateProfile', { input: { bio: 'Texte' } }),
      await status(user, '/uploads/avatar', 'PUT'),
      await status(user, `/downloads/events/${eventId}/archive`, 'GET'),
    ];
    // The upload is empty, so it is refused once it gets in.
    const open = ['OK', 'OK', 422, 200];
    await set(input);
    for (const user of [app.guest, owner, await app.apiToken(owner, { canWrite: true })])
      expect(await doors(user)).toEqual(['MAINTENANCE', 'MAINTENANCE', 503, 503]);
    expect(await doors(admin)).toEqual(open);
    expect(await app.guest.call('site', {}, 'maintenanceNotice')).toEqual({
      maintenanceNotice: 'Le site est en maintenance. Retour à midi.',
    });
    expect(await outcome(app.guest, 'signIn', { email: admin.email, password: PASSWORD })).toBe('OK');
    expect(await status(app.guest, '/readyz', 'GET')).toBe(200);
    await set({ isUnderMaintenance: false });
    expect(await doors(owner)).toEqual(open);
  });
});
