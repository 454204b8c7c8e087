import { TestApp } from './harness/test-app.js';
import { eventually, killLeftovers, serve } from './harness/cli.js';
import { SIGN_IN, SIGN_UP, VERIFY_EMAIL } from './harness/operations.js';
import { startSmtpDouble } from './harness/smtp-double.js';
import { freshStorage } from './harness/storage.js';

afterEach(killLeftovers);

const MARKER = 'zzmarker';
const accountOf = (name) => ({
  email: `${MARKER}.${name}@example.org`,
  firstName: `${MARKER}-first`,
  lastName: `${MARKER}-last`,
  password: `${MARKER} lanterne du vieux phare`,
});

/** A database that quotes the value when it refuses one, as PostgreSQL does for many errors. */
async function trappedStorage() {
  const storage = await freshStorage({ isMigrated: true });
  const app = new TestApp();
  await app.start(storage);
  await app.sql(
    "ALTER TABLE users ADD CHECK (CASE WHEN email LIKE '%.trap@%' THEN email::text::int > 0 END)",
  );
  await app.server.stop();
  return storage;
}

test('the real process logs each request under its id and nothing that it was told, then stops in order', async () => {
  const smtp = await startSmtpDouble();
  try {
    const server = await serve({
      ...(await trappedStorage()),
      LOG_LEVEL: 'debug',
      SECRET_KEY: MARKER.repeat(4),
      SMTP_URL: smtp.url,
    });
    const { guest, url, output } = server;
    const signUp = (name) => guest.attempt(SIGN_UP, { input: accountOf(name) });
    smtp.replyCodes.set(accountOf('full').email, 452);

    await signUp('full');
    await signUp('maud');
    const mail = await eventually(() => smtp.received[0]);
    const [, token] = /token=([\w-]+)/.exec(mail.text);
    const { data, setCookie } = await guest.attempt(VERIFY_EMAIL, { token });
    const { accessToken, user } = data.verifyEmail;
    await server.as(accessToken).run(`query ${MARKER} { ${MARKER}: me { email } }`);
    await guest.attempt(SIGN_IN, { ...accountOf('maud'), password: MARKER });
    await guest.attempt(`{ ${MARKER}`);
    await guest.attempt('query ($page: Int) { events(page: $page) { total } }', { page: MARKER });
    const [{ extensions }] = (await signUp('trap')).errors;

    const ids = [];
    const headers = { cookie: `a=${MARKER}`, 'user-agent': MARKER, 'x-request-id': MARKER, referer: MARKER };
    for (const [method, path, body] of [
      ['GET', `/auth/reset-password?token=${MARKER}`],
      ['GET', `/unsubscribe/${MARKER}`],
      ['GET', `/unsubscribe/${MARKER}%E0`],
      ['GET', `/calendar/${MARKER}/coulisses.ics`],
      ['GET', `/files/${MARKER}?key=${MARKER}`],
      ['GET', `/assets/${MARKER}.js`],
      ['GET', '/metrics'],
      ['POST', `/payment-notifications/stripe/${MARKER}`, MARKER],
      ['POST', '/graphql', `{"${MARKER}`],
      ['PUT', `/uploads/avatar?name=${MARKER}`, MARKER],
    ]) {
      const response = await fetch(url + path, {
        method,
        body,
        headers: { ...headers, 'content-type': 'application/json' },
      });
      await response.text();
      ids.push(response.headers.get('x-request-id'));
    }
    await eventually(() => output.stderr.includes('job failed'));

    // A mail in flight keeps the process stopping for as long as the test needs.
    smtp.stalls = true;
    await signUp('last');
    const stalled = await eventually(() => smtp.stalled[0]);
    const ended = server.stop();
    await eventually(async () => (await fetch(`${url}/readyz`)).status === 503);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    stalled.acknowledge();
    const { exitCode, stdout, stderr } = await ended;
    expect(exitCode).toBe(0);

    const refreshToken = /=([^;]+)/.exec(setCookie)[1];
    for (const secret of [MARKER, token, accessToken, refreshToken, user.id])
      expect(stdout + stderr).not.toContain(secret);
    expect(stderr).not.toContain('127.0.0.1');
    const lines = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const linesOf = (id) => lines.filter(({ requestId }) => requestId === id);
    expect(ids.map((id) => linesOf(id).map(({ route, status }) => `${route} ${status}`))).toEqual(
      [
        'page 200',
        '/unsubscribe/:token{/undo} 404',
        'other 400',
        '/calendar/:key/coulisses.ics 404',
        '/files/:id 404',
        '/assets 404',
        '/metrics 404',
        '/payment-notifications/:provider/:token 404',
        '/graphql 400',
        '/uploads/avatar 401',
      ].map((line) => [line]),
    );
    expect(linesOf(extensions.requestId)).toMatchObject([
      { level: 'error', error: { code: '22P02', reason: 'invalid input syntax for type integer' } },
      { level: 'info', operation: 'mutation signUp', code: 'INTERNAL_SERVER_ERROR', ms: expect.any(Number) },
    ]);
    expect(lines.find(({ msg }) => msg === 'job failed').error).toMatchObject({ responseCode: '452' });
  } finally {
    await smtp.stop();
  }
});
