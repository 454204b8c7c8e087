import { z } from 'zod';
import { coulisses } from '../../../test/harness/cli.js';
import { MODEL_KEY, startModelDouble } from '../../../test/harness/model-double.js';
import { USAGE } from '../../../test/harness/model-wire.js';
import { onPostgresServer } from '../../../test/harness/storage.js';
import { useApp } from '../../../test/harness/test-app.js';
import { readSettings } from '../../kernel/config.js';
import { actAs } from '../roles/index.js';
import { askModel, startGeneration } from './index.js';

const app = useApp();
let double;
let superadmin;

beforeAll(async () => {
  double = await startModelDouble();
  superadmin = await app.user({ role: 'SUPERADMIN' });
});
afterAll(() => double.stop());

const SETTINGS = 'provider model baseUrl hasKey isFromEnvironment temperature maxTokens viewerCanEdit';
const configure = (input) => superadmin.call('updateAiSettings', { input }, SETTINGS);
const health = () => superadmin.call('aiHealth', {}, 'status issues providerProblem providerCheckedAt');
const answer = (reply) => (double.answer = () => reply);

beforeEach(async () => {
  double.requests.length = 0;
  answer({ json: { ok: true } });
  await app.sql('UPDATE ai_settings SET checked_digest = NULL');
  const tuning = { temperature: 0.7, timeoutSeconds: 60, requestsPerMinute: 1000 };
  await configure({ ...double.connection('OPENAI_COMPATIBLE'), ...tuning });
});

/** Gives the value or the error, and what was logged. */
async function ask(question = {}) {
  const ctx = await actAs(app.context(), superadmin.id);
  const generation = await ctx.transaction((tx) =>
    startGeneration(tx, { eventId: null, label: 'Essai', credits: 1 }),
  );
  const result = await askModel(ctx, {
    generation,
    label: 'Titre',
    system: 'Tu écris un jeu.',
    prompt: 'Trouve un titre.',
    schema: z.object({ titre: z.string() }),
    maxTokens: 500,
    ...question,
  }).then(
    (value) => ({ value }),
    (error) => ({ error }),
  );
  const selection = 'inputTokens outputTokens calls { label prompt reply failure inputTokens }';
  return { ...result, log: await superadmin.call('generation', { id: generation.id }, selection) };
}

describe.each([
  ['OPENAI_COMPATIBLE', {}, 'response_format'],
  ['MISTRAL', {}, 'response_format'],
  ['ANTHROPIC', {}, 'output_config'],
  ['ANTHROPIC', { model: 'claude-sonnet-4-0' }, 'tool_choice'],
])('%s %j, asked through %s', (provider, model, format) => {
  beforeEach(() => configure({ ...double.connection(provider), ...model, temperature: 0.3 }));

  test('gets the prompt, the shape and the settings, and its reply is logged', async () => {
    answer({ json: { titre: 'La Criée' } });
    const { value, log } = await ask();
    expect(value).toEqual({ titre: 'La Criée' });
    expect(double.requests).toMatchObject([
      {
        provider,
        system: expect.stringContaining('Tu écris un jeu.'),
        prompt: 'Trouve un titre.',
        schema: { required: ['titre'], additionalProperties: false },
        maxTokens: 500,
        temperature: 0.3,
        body: { [format]: expect.anything() },
      },
    ]);
    expect(log).toEqual({
      inputTokens: USAGE.input,
      outputTokens: USAGE.output,
      calls: [
        {
          label: 'Titre',
          prompt: 'Tu écris un jeu.\n\nTrouve un titre.',
          reply: '{"titre":"La Criée"}',
          failure: null,
          inputTokens: USAGE.input,
        },
      ],
    });
  });

  test('fails in its own words for each cause, after one attempt', async () => {
    const messages = new Set();
    const expectFailure = async (reply, expected, inputTokens = null) => {
      answer(reply);
      const { error, log } = await ask();
      expect(error).toMatchObject(expected);
      expect(log).toMatchObject({ inputTokens, calls: [{ failure: expected.failure }] });
      messages.add(error.message);
    };
    await expectFailure(
      { fault: 'rateLimit', retryAfter: 7 },
      { failure: 'RATE_LIMITED', retryAfterSeconds: 7 },
    );
    await expectFailure({ fault: 'serverError' }, { failure: 'PROVIDER_DOWN', retryAfterSeconds: undefined });
    await expectFailure({ fault: 'refusal' }, { failure: 'REFUSED' }, USAGE.input);
    await expectFailure({ fault: 'truncated' }, { failure: 'TRUNCATED' }, USAGE.input);
    await expectFailure({ text: 'Bien sûr !' }, { failure: 'INVALID_REPLY' }, USAGE.input);
    const detail = expect.stringMatching(/^titre : .*attendu/);
    await expectFailure({ json: { titre: 3 } }, { failure: 'INVALID_REPLY', detail }, USAGE.input);
    expect(double.requests).toHaveLength(6);

    await configure({ apiKey: 'hunter2' });
    await expectFailure({}, { failure: 'BAD_KEY', message: expect.not.stringContaining('hunter2') });
    await configure({ apiKey: MODEL_KEY, timeoutSeconds: 1 });
    await expectFailure({ fault: 'hang' }, { failure: 'TIMEOUT' });
    expect(messages.size).toBe(7);
  });
});

describe('a reply', () => {
  const refusing = (status, code) => ({ status, body: { error: { message: 'No.', code } } });

  test.each([
    ['an empty account', refusing(429, 'insufficient_quota'), 'BAD_REQUEST', 'recharger'],
    ['an unknown model', refusing(404, 'model_not_found'), 'BAD_REQUEST', 'ne connaît pas le modèle'],
    ['a long prompt', refusing(400, 'context_length_exceeded'), 'TOO_LONG', 'Raccourcissez'],
    ['a web page', { status: 200, body: '<html></html>' }, 'BAD_REQUEST', 'L’adresse'],
    ['three megabytes', { json: { titre: 'a'.repeat(3e6) } }, 'INVALID_REPLY', 'format'],
  ])('that tells of %s fails', async (_name, reply, failure, words) => {
    answer(reply);
    expect((await ask()).error).toMatchObject({ failure, message: expect.stringContaining(words) });
  });

  test('that redirects is not followed', async () => {
    answer({ status: 307, body: '', headers: { location: `${double.url}/MISTRAL/v1/chat/completions` } });
    expect((await ask()).error.failure).toBe('BAD_REQUEST');
    expect(double.requests).toHaveLength(1);
  });

  test('is read out of a code fence, without what the database cannot store', async () => {
    answer({ text: 'Voici\0 :\n```json\n{"titre": "A\\u0000B\\ud800"}\n```' });
    const { value, log } = await ask({ prompt: 'Un\0 titre\ud800' });
    expect(value).toEqual({ titre: 'AB\ufffd' });
    expect(log.calls).toMatchObject([{ prompt: expect.stringContaining('Un titre\ufffd') }]);
  });

  test('is no longer awaited once the caller aborts, which says nothing of the provider', async () => {
    const controller = new AbortController();
    double.answer = () => {
      controller.abort();
      return { fault: 'hang' };
    };
    expect((await ask({ signal: controller.signal })).error).toBe(controller.signal.reason);
    expect(await app.sql('SELECT checked_digest FROM ai_settings')).toEqual([{ checked_digest: null }]);
  });

  test('never comes from a server that drops the connection', async () => {
    const dying = await startModelDouble();
    dying.answer = () => dying.stop().then(() => ({ fault: 'hang' }));
    await configure(dying.connection('MISTRAL'));
    expect((await ask()).error.failure).toBe('UNREACHABLE');
  });
});

describe('the key', () => {
  test('is stored encrypted, and the journal names only what changed', async () => {
    await configure({ apiKey: 'hunter2', temperature: null });
    const rows = await app.sql('SELECT * FROM ai_settings');
    const entries = await app.sql(
      'SELECT action, actor_id, details FROM audit_entries ORDER BY position DESC',
    );
    expect(JSON.stringify([rows, entries])).not.toContain('hunter2');
    expect(entries[0]).toEqual({
      action: 'ai_settings.updated',
      actor_id: superadmin.id,
      details: { changed: ['temperature', 'sealedKey'] },
    });
  });

  test('outlives a change of model, but not of provider or address', async () => {
    expect(await configure({ model: 'autre', apiKey: ' ' })).toMatchObject({ model: 'autre', hasKey: true });
    for (const change of [{ provider: 'ANTHROPIC' }, { baseUrl: `${double.url}/v2` }, { apiKey: null }]) {
      await configure(double.connection('MISTRAL'));
      expect((await configure(change)).hasKey).toBe(false);
      expect((await ask()).error).toMatchObject({
        failure: 'NOT_CONFIGURED',
        message: expect.stringContaining('manque'),
      });
    }
    expect(double.requests).toEqual([]);
  });

  test('must be typed again once the server’s secret changes', async () => {
    const { config } = app.services;
    const { secretKey } = config;
    config.secretKey = 'another secret';
    try {
      expect((await ask()).error).toMatchObject({
        failure: 'NOT_CONFIGURED',
        message: expect.stringContaining('illisible'),
      });
    } finally {
      config.secretKey = secretKey;
    }
  });
});

describe('the settings', () => {
  test.each([
    [{ model: ' ' }, 'model'],
    [{ provider: null }, 'provider'],
    [{ baseUrl: 'localhost:11434' }, 'baseUrl'],
    [{ baseUrl: 'http://gn:secret@127.0.0.1/v1' }, 'baseUrl'],
    [{ apiKey: 'clé' }, 'apiKey'],
    [{ temperature: 2.5 }, 'temperature'],
    [{ maxTokens: 1023 }, 'maxTokens'],
    [{ maxTokens: 4096, contextTokens: 8191 }, 'contextTokens'],
    [{ dailyCredits: null }, 'dailyCredits'],
  ])('refuse %j', async (input, field) => {
    expect(Object.keys((await superadmin.tryCall('updateAiSettings', { input })).fields)).toEqual([field]);
  });

  test('are read by an admin, and changed by a superadmin alone', async () => {
    const admin = await app.user({ role: 'ADMIN' });
    expect(await admin.call('aiSettings', {}, SETTINGS)).toMatchObject({
      hasKey: true,
      viewerCanEdit: false,
    });
    expect((await admin.tryCall('updateAiSettings', { input: { maxTokens: 4096 } })).code).toBe('FORBIDDEN');
  });

  test('leave the built-in generator to serve when there is no provider', async () => {
    expect(await configure({ provider: 'BUILT_IN' })).toMatchObject({
      model: null,
      baseUrl: null,
      hasKey: false,
    });
    expect(await superadmin.call('aiEngine', {}, 'label')).toEqual({ label: 'Générateur intégré (sans IA)' });
    expect((await ask()).error.failure).toBe('NOT_CONFIGURED');
    expect(await health()).toMatchObject({ status: 'HEALTHY', providerCheckedAt: null });
  });

  test('of the environment win over those stored, and cannot be changed', async () => {
    const { model, baseUrl, apiKey } = double.connection('MISTRAL');
    const environment = { AI_PROVIDER: 'mistral', AI_MODEL: model, AI_BASE_URL: baseUrl, AI_API_KEY: apiKey };
    app.services.config.modelConnection = readSettings({ environment }).modelConnection;
    try {
      expect(await configure({ model, temperature: null })).toMatchObject({
        provider: 'MISTRAL',
        model,
        baseUrl,
        hasKey: true,
        isFromEnvironment: true,
      });
      const { fields } = await superadmin.tryCall('updateAiSettings', { input: { model: 'autre', apiKey } });
      expect(Object.keys(fields)).toEqual(['model', 'apiKey']);
      await ask();
      expect(double.requests).toMatchObject([{ provider: 'MISTRAL', temperature: undefined }]);
    } finally {
      app.services.config.modelConnection = undefined;
    }
    expect(await configure({})).toMatchObject({
      provider: 'OPENAI_COMPATIBLE',
      model: 'modele-local',
      hasKey: true,
    });
  });
});

describe('the provider’s state', () => {
  test('is kept for five minutes, unless it is cleared or the connection changes', async () => {
    expect(await health()).toMatchObject({ status: 'HEALTHY', providerCheckedAt: app.now.toISOString() });
    answer({ fault: 'serverError' });
    app.advance({ minutes: 4 });
    expect((await health()).status).toBe('HEALTHY');
    app.advance({ minutes: 1 });
    const problem = expect.stringContaining('en panne');
    expect(await health()).toMatchObject({ status: 'ERROR', providerProblem: problem, issues: [problem] });

    answer({ json: { ok: true } });
    expect((await health()).status).toBe('ERROR');
    expect(await superadmin.call('clearAiCache', {}, 'status')).toEqual({ status: 'HEALTHY' });
    expect(double.requests).toHaveLength(3);
    await configure({ apiKey: 'hunter2' });
    expect((await health()).providerProblem).toContain('refuse la clé');
  });

  test('follows real requests, whatever their replies say', async () => {
    answer({ fault: 'rateLimit' });
    await ask();
    expect((await health()).status).toBe('ERROR');
    answer({ fault: 'refusal' });
    await ask();
    expect((await health()).status).toBe('HEALTHY');
    expect(double.requests).toHaveLength(2);
  });

  test('is really tried by the console’s test', async () => {
    const run = () => superadmin.call('testAiProvider', {}, 'hasPassed message');
    expect(await run()).toEqual({ hasPassed: true, message: expect.stringContaining('modele-local') });
    answer({ text: 'Oui.' });
    expect(await run()).toEqual({ hasPassed: false, message: expect.stringContaining('format attendu') });
  });

  test('is tried by doctor, which says so when the server holds the embedded database', async () => {
    const { dataDir, databaseUrl, secretKey } = app.services.config;
    const { stdout } = await coulisses(['doctor'], {
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl,
      SECRET_KEY: secretKey,
    });
    expect(stdout).toMatch(onPostgresServer ? /\[ok\].*modele-local/ : /\[attention\].*n’a pas été essayé/);
    expect(double.requests).toHaveLength(onPostgresServer ? 1 : 0);
  });
});
