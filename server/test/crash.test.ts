import { text } from 'node:stream/consumers';
import { send } from './harness/builders.js';
import { coulisses, eventually, killLeftovers, launch, serve } from './harness/cli.js';
import { CREATE_EVENT, REGISTER, SIGN_IN } from './harness/operations.js';
import { startSmtpDouble } from './harness/smtp-double.js';
import { freshStorage, onPostgresServer } from './harness/storage.js';
import { TestApp } from './harness/test-app.js';
import { authorReply } from './harness/model-author.js';
import { startModelDouble } from './harness/model-double.js';

let smtp, model;
beforeAll(async () => {
  smtp = await startSmtpDouble();
  model = await startModelDouble();
});
afterEach(killLeftovers);
afterAll(() => Promise.all([smtp.stop(), model.stop()]));

test('after kill -9, each acknowledged write is there, each queued mail goes out, and a proposal ends once', async () => {
  const { baseUrl: AI_BASE_URL, apiKey: AI_API_KEY, model: AI_MODEL } = model.connection('MISTRAL');
  const ai = { AI_PROVIDER: 'mistral', AI_BASE_URL, AI_API_KEY, AI_MODEL };
  const env = { ...(await freshStorage()), ...ai, SMTP_URL: smtp.url };
  const login = { email: 'adele@example.org', password: 'lanterne du vieux phare' };
  const account = [
    '--email',
    login.email,
    '--password',
    login.password,
    '--first-name',
    'Adèle',
    '--last-name',
    'Morvan',
  ];
  await coulisses(['user', 'create', '--role', 'admin', ...account], env);

  smtp.stalls = true;
  const first = await serve(env);
  const { accessToken } = await first.guest.run(SIGN_IN, login);
  model.answer = (request) => (model.requests.length === 3 ? { fault: 'hang' } : authorReply(request));
  const { id: eventId } = await first.as(accessToken).run(CREATE_EVENT, { input: { title: 'À écrire' } });
  const proposal = await first
    .as(accessToken)
    .call('propose', { eventId, input: { task: 'CHARACTERS' } }, 'id');
  await eventually(() => model.requests.length === 3);
  const created = [];
  const registered = [];
  const keepWriting = async (writer) => {
    for (let count = 0; count < 25; count++) {
      const event = await first
        .as(accessToken)
        .run(CREATE_EVENT, { input: { title: `Jeu ${writer}-${count}` } });
      created.push(event.id);
      await first.as(accessToken).run(REGISTER, { eventId: event.id });
      registered.push(event);
    }
  };
  const writers = Promise.allSettled([1, 2, 3].map(keepWriting));
  // Killed with a model's reply awaited, mails in flight, others still queued, and writes under way.
  await eventually(() => smtp.stalled.length > 0 && registered.length >= 15);
  await first.stop('SIGKILL');
  await writers;

  smtp.stalls = false;
  const second = await serve(env);
  const { items } = await second
    .as(accessToken)
    .run('{ events(limit: 100) { items { id title myRegistration { status } } } }');
  expect(items.map(({ id }) => id)).toEqual(expect.arrayContaining(created));
  const confirmed = items.filter(({ myRegistration }) => myRegistration?.status === 'CONFIRMED');
  expect(confirmed.map(({ id }) => id)).toEqual(expect.arrayContaining(registered.map(({ id }) => id)));

  await eventually(() => smtp.received.length >= confirmed.length);
  expect(smtp.received.map(({ subject }) => subject).sort()).toEqual(
    confirmed.map(({ title }) => `Inscription confirmée – ${title}`).sort(),
  );
  expect(smtp.received.map(({ messageId }) => messageId)).toEqual(
    expect.arrayContaining(smtp.stalled.map(({ messageId }) => messageId)),
  );
  const owner = second.as(accessToken);
  await eventually(async () => (await owner.call('proposal', proposal, 'status')).status === 'READY');
  const { steps, characters } = await owner.call('proposal', proposal, 'steps { label } characters { id }');
  expect([characters.length, model.requests.length]).toEqual([4, steps.length + 1]);
  expect(await owner.call('myGenerations', {}, 'outcome credits')).toEqual([
    { outcome: 'SUCCEEDED', credits: steps.length },
  ]);
  expect((await second.stop()).exitCode).toBe(0);
});

const RECIPIENTS = 2_000;
const MAILS_PER_WORKER = 5;

async function mailThroughFailures(app, relay) {
  // The workers read the real clock.
  app.now = new Date();
  await app.start();
  const admin = await app.user({ role: 'ADMIN' });
  await app.sql(
    `INSERT INTO users (id, email, first_name, last_name, status, created_at)
     SELECT gen_random_uuid(), n || '@example.org', 'Maud', 'Perrin', 'ACTIVE', now() FROM generate_series(2, ${RECIPIENTS}) n`,
  );
  const { databaseUrl: DATABASE_URL, secretKey: SECRET_KEY, dataDir: DATA_DIR } = app.services.config;
  const env = {
    DATABASE_URL,
    SECRET_KEY,
    DATA_DIR,
    SMTP_URL: relay.url,
    MAIL_RATE: '1000000',
    LOG_LEVEL: 'silent',
  };
  const [doomed] = [launch(['worker'], env), launch(['worker'], env)];
  const { id } = await send({ owner: admin }, { recipientType: 'ALL_USERS' });

  await eventually(() => relay.received.length >= 100);
  relay.isDown = true;
  await eventually(() => relay.turnedAway >= 50);
  relay.isDown = false;

  // The kill comes once each worker has its hands full.
  await eventually(() => relay.received.length >= RECIPIENTS / 2);
  relay.stalls = true;
  await eventually(() => relay.stalled.length === 2 * MAILS_PER_WORKER);
  const inFlight = (await app.sql("SELECT id FROM pgboss.job WHERE state = 'active'")).map((job) => job.id);
  doomed.child.kill('SIGKILL');
  await doomed.ended;
  relay.stalls = false;
  for (const { acknowledge } of relay.stalled) acknowledge();

  // The queue's delays are skipped: that of the retries, and that after which a silent worker is given up.
  const abandoned = "state = 'active' AND id = ANY($1)";
  await eventually(
    async () =>
      (await app.sql(`SELECT FROM pgboss.job WHERE ${abandoned}`, [inFlight])).length === MAILS_PER_WORKER,
  );
  await app.sql(`UPDATE pgboss.job SET started_on = started_on - expire_in WHERE ${abandoned}`, [inFlight]);
  await eventually(async () => {
    await app.sql("UPDATE pgboss.job SET start_after = now() WHERE state = 'retry' AND start_after > now()");
    return (await app.sql("SELECT FROM mails WHERE status = 'QUEUED' LIMIT 1")).length === 0;
  });
  return admin.call('communication', { id }, 'tally { mail { accepted failed } }');
}

// The embedded database admits one process.
(onPostgresServer ? test : test.skip)(
  'two workers reach 2,000 people while SMTP goes down and one is killed, repeating only its mails in flight',
  async () => {
    const app = new TestApp();
    const relay = await startSmtpDouble(async (stream) => ({
      messageId: /^Message-ID:\s+(\S+)/m.exec(await text(stream))[1],
    }));
    try {
      const { tally } = await mailThroughFailures(app, relay);
      const copiesOf = (mails) => mails.map(({ envelopeTo, messageId }) => `${envelopeTo} ${messageId}`);
      const [received, stalled] = [copiesOf(relay.received), copiesOf(relay.stalled)];
      const everyone = (await app.sql('SELECT email FROM users')).map(({ email }) => email);

      expect(tally.mail).toEqual({ accepted: RECIPIENTS, failed: 0 });
      // A repeat under another Message-ID would list its address twice.
      expect([...new Set([...received, ...stalled])].map((copy) => copy.split(' ')[0]).sort()).toEqual(
        everyone.sort(),
      );
      expect(stalled.filter((copy) => received.includes(copy))).toHaveLength(MAILS_PER_WORKER);
      expect(received.length + stalled.length).toBe(RECIPIENTS + MAILS_PER_WORKER);
    } finally {
      killLeftovers();
      await Promise.all([app.server?.stop(), relay.stop()]);
    }
  },
);
