import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { coulisses, eventually, killLeftovers, launch, serve } from './harness/cli.js';
import { startModelDouble } from './harness/model-double.js';
import { SIGN_IN } from './harness/operations.js';
import { embeddedStorage, freshStorage, onPostgresServer, scratchDirectory } from './harness/storage.js';

afterEach(killLeftovers);

const MAUD = ['--email', 'maud@example.org', '--first-name', 'Maud', '--last-name', 'Perrin'];

function expectOneSentence({ exitCode, stdout, stderr }, pattern) {
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(pattern)]);
}

/** A port of ours on loopback, which hangs up on whoever connects. */
async function withOwnPort(work) {
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  await work(listener.address().port).finally(() => listener.close());
}

test.each([[[]], [['serve']], [['worker']], [['migrate']], [['user', 'create']], [['doctor']]])(
  '%j has a French --help',
  async (command) => {
    const { exitCode, stdout } = await coulisses([...command, '--help']);
    expect(exitCode).toBe(0);
    expect(stdout).toContain(`Utilisation : ${['coulisses', ...command].join(' ')}`);
  },
);

test('an unknown option is named, in French', async () => {
  expect(await coulisses(['serve', '--démo'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Option inconnue : --démo'),
  });
});

// These never reach the database under test, so one engine's run is enough.
const describeOnce = onPostgresServer ? () => undefined : describe;

describeOnce('start-up stops with one sentence', () => {
  test('on a bad setting', async () => {
    expectOneSentence(await coulisses(['serve'], { PORT: 'abc' }), /^Le réglage PORT doit être un nombre/);
  });

  test('on a busy port', () =>
    withOwnPort(async (port) => {
      const result = await coulisses(['serve'], { PORT: port, DATA_DIR: scratchDirectory() });
      expectOneSentence(result, new RegExp(`^Le port ${port} est déjà utilisé`));
    }));

  test('on an unreachable database, without its password', () =>
    withOwnPort(async (port) => {
      const DATABASE_URL = `postgres://gn:hunter2@127.0.0.1:${port}/gn`;
      const result = await coulisses(['serve'], { PORT: '0', DATABASE_URL, SECRET_KEY: 'k'.repeat(32) });
      expectOneSentence(result, /est inaccessible : vérifiez le réglage DATABASE_URL/);
      expect(result.stderr).not.toContain('hunter2');
    }));

  test('on a data directory that cannot be written', async () => {
    const DATA_DIR = join(scratchDirectory(), 'file');
    writeFileSync(DATA_DIR, '');
    expectOneSentence(await coulisses(['serve'], { PORT: '0', DATA_DIR }), /vérifiez le réglage DATA_DIR/);
  });

  test('on a directory that another process holds, until that one is killed', async () => {
    const env = embeddedStorage();
    const holder = await serve(env);
    expectOneSentence(await coulisses(['migrate'], env), /déjà utilisé par un autre processus/);
    await holder.stop('SIGKILL');
    expect(await coulisses(['migrate'], env)).toMatchObject({ exitCode: 0, stderr: '' });
  });
});

test('the first start says where mail goes, and prints a link that makes one superadmin', async () => {
  const env = await freshStorage();
  const server = await serve(env);
  expect(server.output.stdout).toContain(join(env.DATA_DIR, 'outbox'));
  const [, token] = /\/auth\/setup\?token=(\S+)/.exec(server.output.stdout);
  const claim = (email) =>
    server.guest.attempt(
      'mutation ($token: String!, $input: SignUpInput!) { createFirstSuperadmin(token: $token, input: $input) { user { roles } } }',
      { token, input: { email, firstName: 'Sacha', lastName: 'Verdier', password: 'rideau rouge et or' } },
    );

  const answers = await Promise.all([claim('sacha@example.org'), claim('autre@example.org')]);
  expect(
    answers.map(({ code, data }) => code ?? data.createFirstSuperadmin.user.roles.join()).sort(),
  ).toEqual(['INVALID_LINK', 'PLAYER,SUPERADMIN']);
  expect(await server.stop()).toMatchObject({ exitCode: 0, stderr: '' });
  expect((await serve(env)).output.stdout).not.toContain('/auth/setup');
});

test('user create makes a verified account, and refuses what is missing, wrong or taken', async () => {
  const env = await freshStorage();
  const create = (...args) => coulisses(['user', 'create', ...args], env);
  const { stdout } = await create(...MAUD, '--role', 'organizer');
  expectOneSentence(await create(...MAUD), /existe déjà/);
  expectOneSentence(await create('--role', 'organizer'), /--email est obligatoire/);
  expectOneSentence(await create(...MAUD, '--role', 'roi'), /--role doit valoir/);
  expectOneSentence(await coulisses(['serve', '--demo'], { ...env, PORT: '0' }), /contient d’autres données/);

  const [, password] = /une seule fois : (\S+)/.exec(stdout);
  const { user } = await (await serve(env)).guest.run(SIGN_IN, { email: 'maud@example.org', password });
  expect(user.roles).toEqual(['PLAYER', 'ORGANIZER']);
});

test('doctor passes on a sound instance, and fails when mail cannot leave', async () => {
  const env = await freshStorage();
  await coulisses(['migrate'], env);
  expect(await coulisses(['doctor'], env)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(
      /Il reste[^]*est à jour[^]*pas de super administrateur[^]*aucun SMS ne part[^]*le générateur intégré/,
    ),
  });
  await withOwnPort(async (port) => {
    const sms = { BREVO_API_KEY: 'xkeysib-test', BREVO_URL: `http://127.0.0.1:${port}` };
    expect(
      await coulisses(['doctor'], { ...env, ...sms, SMTP_URL: `smtp://127.0.0.1:${port}` }),
    ).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(
        /\[échec\] +Les e-mails ne peuvent pas partir[^]*Les SMS sont confiés à Brevo/,
      ),
    });
  });
});

describeOnce('doctor, with no database yet,', () => {
  test.each([
    [{ HOST: '0.0.0.0' }, /sans HTTPS[^]*coupure de courant/],
    [{ PUBLIC_URL: 'https://gn.example.org' }, /TRUSTED_PROXIES vaut 0/],
    [{ PORT: '0' }, /le port change à chaque démarrage/],
    [{ DATA_DIR: 'package.json' }, /\[échec\] +Impossible d’écrire/],
  ])('warns about %j', async (env, warning) => {
    expect((await coulisses(['doctor'], { DATA_DIR: scratchDirectory(), ...env })).stdout).toMatch(warning);
  });
});

test('doctor tries the AI provider, and fails when it refuses the key', async () => {
  const double = await startModelDouble();
  try {
    const { model, baseUrl, apiKey } = double.connection('MISTRAL');
    const env = {
      DATA_DIR: scratchDirectory(),
      AI_PROVIDER: 'mistral',
      AI_MODEL: model,
      AI_BASE_URL: baseUrl,
    };
    const [good, bad] = await Promise.all(
      [apiKey, 'hunter2'].map((AI_API_KEY) => coulisses(['doctor'], { ...env, AI_API_KEY })),
    );
    expect(good).toMatchObject({
      exitCode: 0,
      stderr: '',
      stdout: expect.stringMatching(/\[ok\].*Mistral.*répond/),
    });
    expect(bad).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/\[échec\].*refuse la clé/) });
    expect(bad.stdout + bad.stderr).not.toContain('hunter2');
  } finally {
    await double.stop();
  }
});

test('cast solves a spreadsheet with no database, or names the row at fault', async () => {
  const cast = (lastRow, ...flags) => {
    const file = join(scratchDirectory(), 'vœux.csv');
    writeFileSync(file, `Joueur;Choix 1;Choix 2\nAnne;Orme;Pie\nBob;Orme;\n${lastRow}`);
    return coulisses(['cast', file, ...flags]);
  };
  const [json, text, repeated] = await Promise.all([
    cast('', '--json'),
    cast('Cléo;;'),
    cast('Cléo;Pie;Pie'),
  ]);
  expect(JSON.parse(json.stdout)).toEqual({
    cost: 3,
    optimal: true,
    assignments: [
      { player: 'Anne', character: 'Pie' },
      { player: 'Bob', character: 'Orme' },
    ],
  });
  expect(text.stdout).toMatch(/^Anne\s: Pie \(2e choix\).*Cléo\s: sans personnage.*Coût total\s: 10\s003/s);
  expectOneSentence(repeated, /Ligne 4.*Pie.*deux fois/);
});

test('worker starts and stops cleanly', async () => {
  const { child, output, ended } = launch(['worker'], await freshStorage());
  await eventually(() => output.stdout.includes('tournent'));
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ exitCode: 0, stderr: '' });
});

if (onPostgresServer) {
  test('processes that start together on an empty database migrate it once', async () => {
    const env = await freshStorage();
    const results = await Promise.all([1, 2, 3].map(() => coulisses(['migrate'], env)));
    expect(results.map(({ stderr }) => stderr)).toEqual(['', '', '']);
    expect(results.filter(({ stdout }) => stdout.includes('Migration appliquée'))).toHaveLength(1);
  });

  test('servers and workers that start together on an empty database all work', async () => {
    const env = await freshStorage();
    const workers = [1, 2].map(() => launch(['worker'], env));
    const servers = await Promise.all([1, 2].map(() => serve(env)));
    for (const { child, output } of workers)
      await eventually(() => output.stdout.includes('tournent') || child.exitCode !== null);
    for (const { url } of servers) expect((await fetch(`${url}/readyz`)).status).toBe(200);

    for (const { child } of workers) child.kill();
    expect(
      await Promise.all([...servers.map(({ stop }) => stop()), ...workers.map(({ ended }) => ended)]),
    ).toMatchObject(Array(4).fill({ exitCode: 0, stderr: '' }));
  });
}
