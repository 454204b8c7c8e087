import { coulisses, eventually, killLeftovers, serve } from './harness/cli.js';
import { CREATE_EVENT, REGISTER, SIGN_IN } from './harness/operations.js';
import { startSmtpDouble } from './harness/smtp-double.js';
import { freshStorage } from './harness/storage.js';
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
