import { randomUUID } from 'node:crypto';
import { buildEvent, joinTeam, plain } from '../../../test/harness/builders.js';
import { useApp } from '../../../test/harness/test-app.js';
import { actAs } from '../roles/index.js';
import {
  addWritingTime,
  fillPrompt,
  finishGeneration,
  GenerationError,
  readPrompts,
  startGeneration,
} from './index.js';

const app = useApp();
let admin;

beforeAll(async () => {
  admin = await app.user({ role: 'ADMIN' });
});
beforeEach(async () => {
  await app.sql('DELETE FROM model_calls; DELETE FROM generations; DELETE FROM prompt_overrides');
  await app.sql('UPDATE ai_settings SET daily_credits = DEFAULT, requests_per_minute = DEFAULT');
});

async function start(user, request = {}) {
  const ctx = await actAs(app.context(), user.id);
  const generation = await ctx.transaction((tx) =>
    startGeneration(tx, { eventId: null, label: 'Univers', credits: 1, ...request }),
  );
  return generation.id;
}

const refusalOf = (attempt) =>
  attempt.catch(({ extensions, message }) => `${extensions.code} ${plain(message)}`);
const finish = (id, end) => finishGeneration(app.context(), id, end);
const failed = (failure) => ({ outcome: 'FAILED', error: new GenerationError(failure) });
const credits = (user) => user.call('myAiCredits', {}, 'remaining dailyLimit resetsAt');

function logCall(generation_id, event_id) {
  const call = { id: randomUUID(), label: 'Titre', prompt: 'Un secret', duration_ms: 1, created_at: app.now };
  return app.insert('model_calls', { ...call, generation_id, event_id });
}

describe('credits', () => {
  test('are reserved, then kept, returned or partly returned, once', async () => {
    const user = await app.user();
    const ids = [];
    for (const cost of [10, 20, 40]) ids.push(await start(user, { credits: cost }));
    expect(await credits(user)).toMatchObject({ remaining: 930, dailyLimit: 1000 });
    await finish(ids[0], { outcome: 'SUCCEEDED' });
    await finish(ids[1], failed('TIMEOUT'));
    await finish(ids[2], { outcome: 'CANCELLED', credits: 3 });
    await finish(ids[0], failed('TIMEOUT'));
    expect((await credits(user)).remaining).toBe(987);
    expect(await user.call('myGenerations', {}, 'outcome credits failure failureMessage')).toEqual([
      { outcome: 'CANCELLED', credits: 3, failure: null, failureMessage: null },
      {
        outcome: 'FAILED',
        credits: 0,
        failure: 'TIMEOUT',
        failureMessage: expect.stringContaining('à temps'),
      },
      { outcome: 'SUCCEEDED', credits: 10, failure: null, failureMessage: null },
    ]);
    expect((await credits(admin)).remaining).toBe(1000);
  });

  test('come back at midnight in Paris, on the day when the clocks change too', async () => {
    const user = await app.user();
    app.now = new Date('2027-03-27T23:00:00Z');
    await start(user, { credits: 998 });
    app.now = new Date('2027-03-28T21:59:59Z');
    expect(await credits(user)).toMatchObject({ remaining: 2, resetsAt: '2027-03-28T22:00:00.000Z' });
    expect(await refusalOf(start(user, { credits: 3 }))).toMatch(
      /^QUOTA_REACHED .*coûte 3 crédits.*reste 2 crédits.*1 000 crédits à minuit/,
    );
    await start(user, { credits: 2 });
    app.advance({ seconds: 1 });
    expect((await credits(user)).remaining).toBe(1000);
  });

  test('are spent ten requests a minute at most, failed ones included', async () => {
    const user = await app.user();
    for (let count = 0; count < 10; count++) {
      await finish(await start(user), failed('REFUSED'));
      app.advance({ seconds: 2 });
    }
    expect(await refusalOf(start(user))).toMatch(/^TOO_MANY_ATTEMPTS .*dans 40 secondes/);
    await start(admin);
    app.advance({ seconds: 40 });
    await start(user);
    expect(await refusalOf(start(user))).toContain('dans 2 secondes');
  });
});

describe('the log', () => {
  const read = (user, id) => user.tryCall('generation', { id }, 'event { id } calls { prompt }');

  test('gives a user their last fifty, and the console everyone’s', async () => {
    await app.sql('UPDATE ai_settings SET requests_per_minute = 100');
    const user = await app.user();
    for (let count = 1; count <= 51; count++) await start(user, { label: `${count}` });
    await finish(await start(admin), { outcome: 'SUCCEEDED' });
    const mine = await user.call('myGenerations', {}, 'label');
    expect([mine.length, mine[0].label, mine[49].label]).toEqual([50, '51', '2']);
    expect(await admin.call('myGenerations')).toHaveLength(1);
    expect(
      await admin.call(
        'generations',
        { outcome: 'RUNNING', limit: 1, page: 2 },
        'total items { label user { id } }',
      ),
    ).toEqual({
      total: 51,
      items: [{ label: '50', user: { id: user.id } }],
    });
  });

  test('shows prompts to their author while they may write the story, and to the console', async () => {
    const game = await buildEvent(app);
    const writer = await joinTeam(app, game, { role: 'ORGANIZER' });
    const id = await start(writer, { eventId: game.eventId });
    await logCall(id, game.eventId);
    const whole = { generation: { event: { id: game.eventId }, calls: [{ prompt: 'Un secret' }] } };
    expect((await read(writer, id)).data).toEqual(whole);
    expect((await read(admin, id)).data).toEqual(whole);
    expect((await read(game.owner, id)).data).toEqual({ generation: null });
    expect((await read(admin, 'nope')).data).toEqual({ generation: null });

    await app.sql('DELETE FROM team_members WHERE user_id = $1', [writer.id]);
    expect(await read(writer, id)).toMatchObject({
      code: 'FORBIDDEN',
      data: { generation: { calls: null } },
    });
    await app.sql("DELETE FROM role_permissions WHERE permission = 'ai.manage'");
    const narrowed = await read(admin, id);
    await app.sql("INSERT INTO role_permissions VALUES ('ADMIN', 'ai.manage')");
    expect(narrowed.data).toEqual({ generation: null });
  });

  test('fails an abandoned test after 15 minutes, and forgets prompts after 90 days', async () => {
    const { owner, eventId } = await buildEvent(app);
    await logCall(await start(owner, { eventId }), eventId);
    await start(owner);
    const after = async (duration) => {
      app.advance(duration);
      await app.sweep();
      const rows = await app.sql('SELECT failure FROM generations ORDER BY position');
      return [...rows.map(({ failure }) => failure), (await app.sql('SELECT FROM model_calls')).length];
    };
    expect(await after({ minutes: 14 })).toEqual([null, null, 1]);
    expect(await after({ minutes: 1 })).toEqual([null, 'INTERRUPTED', 1]);
    expect(await after({ hours: 89 * 24 })).toEqual([null, 'INTERRUPTED', 1]);
    expect(await after({ hours: 24 })).toEqual([null, 'INTERRUPTED', 0]);
  });
});

describe('templates', () => {
  const id = 'EVENT_TITLE';
  const TEMPLATE = 'version text estimatedTokens isActive isDefault';
  const TEXT = 'Un titre pour {{evenement}}, {{ histoire }} et {{options}}.';
  const update = (input, key = id) => admin.tryCall('updatePromptTemplate', { id: key, input }, TEMPLATE);
  const selfTest = () => admin.call('testAiTemplates', {}, 'hasPassed message');

  test('are edited for the next request, then restored, with each change in the journal', async () => {
    const standard = (await readPrompts(app.context()))[id];
    await update({ version: 1, text: TEXT, estimatedTokens: 80, isActive: false });
    expect((await readPrompts(app.context()))[id]).toMatchObject({
      text: TEXT,
      estimatedTokens: 80,
      isDefault: false,
    });
    expect((await update({ version: 1, isActive: true })).code).toBe('CONFLICT');
    expect(await admin.call('restorePromptTemplate', { id }, TEMPLATE)).toEqual({
      version: 3,
      text: standard.text,
      estimatedTokens: 500,
      isActive: false,
      isDefault: true,
    });
    expect(
      await app.sql("SELECT action FROM audit_entries WHERE details ->> 'key' = $1 ORDER BY position", [id]),
    ).toEqual([{ action: 'prompt_template.updated' }, { action: 'prompt_template.restored' }]);
  });

  test('are previewed on a fictional game, and refused with a missing or unknown variable', async () => {
    const preview = (text) => admin.call('promptPreview', { id, text }, 'text problems');
    expect(await preview(TEXT)).toEqual({
      text: expect.stringMatching(/Dernière Criée[^]*Port-Lannec/),
      problems: [],
    });
    const faulty = TEXT.replace('options', 'nombre');
    const { problems } = await preview(faulty);
    expect(problems).toEqual([
      'La variable {{options}} manque.',
      'La variable {{nombre}} n’existe pas dans ce template.',
    ]);
    expect((await update({ text: faulty })).fields).toEqual({ text: problems.join(' ') });
    expect((await preview(' ')).problems).toEqual(['Le texte est obligatoire.']);
    expect((await update({ estimatedTokens: 0 })).code).toBe('VALIDATION');
    expect((await update({ isActive: false }, 'constructor')).code).toBe('NOT_FOUND');
  });

  test('are filled in one pass, and never with a hole', () => {
    expect(fillPrompt('{{histoire}} {{nombre}}', { histoire: '{{nombre}} $&', nombre: '2' })).toBe(
      '{{nombre}} $& 2',
    );
    expect(() => fillPrompt('{{nombre}}', {})).toThrow('nombre');
  });

  test('fail their test when a stored one no longer has its variables', async () => {
    expect((await selfTest()).hasPassed).toBe(true);
    await app.insert('prompt_overrides', { key: id, text: '{{ancienne}}', is_active: true, version: 2 });
    expect(await selfTest()).toEqual({
      hasPassed: false,
      message: expect.stringContaining('Titre de l’événement'),
    });
  });

  test('set the health: a warning under half active, an error with none', async () => {
    const ids = (await admin.call('promptTemplates', {}, 'id')).map((template) => template.id);
    const keeping = async (count) => {
      for (const key of ids.splice(count)) await update({ isActive: false }, key);
      const { status, issues, activeTemplateCount } = await admin.call(
        'aiHealth',
        {},
        'status issues activeTemplateCount',
      );
      expect(activeTemplateCount).toBe(count);
      return [status, ...issues.map(plain)];
    };
    const half = Math.ceil(ids.length / 2);
    expect(await keeping(half)).toEqual(['HEALTHY']);
    expect(await keeping(half - 1)).toEqual(['WARNING', 'Moins de 50 % des templates sont actifs']);
    expect(await keeping(0)).toEqual(['ERROR', 'Aucun template actif']);
    expect((await selfTest()).hasPassed).toBe(false);
  });
});

test('analytics count real generations, by day in Paris', async () => {
  const user = await app.user();
  const history = [
    ['2027-03-07T22:59:59Z', user, 'Trop ancien', 50, { outcome: 'SUCCEEDED' }, 9000],
    ['2027-03-07T23:00:00Z', user, 'Univers', 2, { outcome: 'SUCCEEDED' }, 1000],
    ['2027-03-09T23:30:00Z', user, 'Scénario', 3, { outcome: 'SUCCEEDED' }, 2000],
    ['2027-03-10T08:00:00Z', admin, 'Univers', 4, failed('TIMEOUT'), 60_000],
    ['2027-03-10T08:10:00Z', user, 'Univers', 5, { outcome: 'CANCELLED', credits: 1 }, 500],
    ['2027-03-10T09:00:00Z', user, 'Univers', 6, null, 0],
  ];
  for (const [at, author, label, cost, end, ms] of history) {
    app.now = new Date(at);
    const id = await start(author, { label, credits: cost });
    await addWritingTime(app.context(), id, ms);
    if (end) await finish(id, end);
  }
  await app.sql(
    "UPDATE generations SET provider = 'MISTRAL', model = 'petit', input_tokens = 100, output_tokens = 10 WHERE duration_ms >= 2000",
  );

  const FIGURES = '{ generations failures credits inputTokens outputTokens averageMs errorRate }';
  const groups = ['byDay', 'byTask', 'byEngine', 'byFailure'].map(
    (name) => `${name} { label figures { generations } }`,
  );
  const analytics = await admin.call('aiAnalytics', { days: 3 }, `total ${FIGURES} userCount ${groups}`);
  const counts = (name) => analytics[name].map(({ label, figures }) => `${label}: ${figures.generations}`);
  expect(analytics).toMatchObject({
    userCount: 2,
    total: {
      generations: 5,
      failures: 1,
      credits: 12,
      inputTokens: 200,
      outputTokens: 20,
      averageMs: 1500,
      errorRate: expect.closeTo(1 / 3),
    },
  });
  expect(counts('byDay')).toEqual(['2027-03-08: 1', '2027-03-09: 0', '2027-03-10: 4']);
  expect(counts('byTask')).toEqual(['Univers: 4', 'Scénario: 1']);
  expect(counts('byEngine')).toEqual(['Générateur intégré (sans IA): 3', 'Mistral (petit): 2']);
  expect(counts('byFailure')).toEqual(['Délai dépassé: 1']);
  expect(await admin.call('aiHealth', {}, `runningCount lastDay ${FIGURES}`)).toMatchObject({
    runningCount: 1,
    lastDay: { generations: 4, credits: 10, averageMs: 2000, errorRate: 0.5 },
  });

  app.advance({ days: 2 });
  expect((await admin.call('aiAnalytics', { days: 1 }, `total ${FIGURES}`)).total).toMatchObject({
    generations: 0,
    credits: 0,
    averageMs: null,
    errorRate: null,
  });
  expect((await admin.tryCall('aiAnalytics', { days: 366 })).code).toBe('VALIDATION');
});
