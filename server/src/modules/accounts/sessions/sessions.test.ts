import { randomUUID } from 'node:crypto';
import { SignJWT, UnsecuredJWT, decodeJwt } from 'jose';
import { PASSWORD as password, passwordHash } from '../../../../test/harness/builders.js';
import { SIGN_IN } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp({ PUBLIC_URL: 'https://gn.example.org' });
let password_hash;
beforeAll(async () => {
  password_hash = await passwordHash();
});

const cookieOf = ({ setCookie }) => setCookie.split(';')[0];
const me = (accessToken) =>
  app.guest.attempt('{ me { id } }', {}, { authorization: `Bearer ${accessToken}` });

async function signIn(user) {
  user ??= await app.user({ password_hash });
  const answer = await app.guest.attempt(SIGN_IN, { email: user.email, password });
  return {
    ...answer.data.signIn,
    userId: user.id,
    email: user.email,
    setCookie: answer.setCookie,
    cookie: cookieOf(answer),
  };
}

async function refresh(cookie, headers = {}) {
  const answer = await app.guest.attempt(
    'mutation { refreshSession { accessToken } }',
    {},
    { cookie, ...headers },
  );
  return {
    accessToken: answer.data.refreshSession?.accessToken,
    cookie: answer.setCookie && cookieOf(answer),
  };
}

test('the refresh token is in a guarded cookie, and stored hashed', async () => {
  const { setCookie, cookie } = await signIn();
  expect(setCookie).toMatch(
    /^__Host-coulisses_refresh=[\w-]{43}; Path=\/; Expires=.*; HttpOnly; Secure; SameSite=Strict$/,
  );
  expect(JSON.stringify(await app.sql('SELECT * FROM refresh_tokens'))).not.toContain(cookie.split('=')[1]);
});

test('an access token lasts 15 minutes, then fails the whole request', async () => {
  const { accessToken, expiresInSeconds, userId, cookie } = await signIn();
  expect(expiresInSeconds).toBe(900);
  app.advance({ seconds: 899 });
  expect((await me(accessToken)).data).toEqual({ me: { id: userId } });
  app.advance({ seconds: 1 });
  expect(await me(accessToken)).toMatchObject({ status: 401, code: 'UNAUTHORIZED', data: undefined });
  expect((await me((await refresh(cookie)).accessToken)).data).toEqual({ me: { id: userId } });
});

test('a forged or unsigned token is refused', async () => {
  const claims = decodeJwt((await signIn()).accessToken);
  const forged = await new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new Uint8Array(32));
  for (const token of [forged, new UnsecuredJWT({ ...claims }).encode(), 'abc'])
    expect((await me(token)).status).toBe(401);
});

test('two tabs refreshing together keep the session, and agree on the cookie', async () => {
  const { cookie } = await signIn();
  const [first, second] = await Promise.all([refresh(cookie), refresh(cookie)]);
  expect(first.cookie).not.toBe(cookie);
  expect(second.cookie).toBe(first.cookie);

  const third = await refresh(first.cookie);
  app.advance({ seconds: 10 });
  expect((await refresh(cookie)).cookie).toBe(third.cookie);
  app.advance({ minutes: 14 });
  expect((await refresh(third.cookie)).accessToken).toBeDefined();
});

test('reuse after the grace ends that session, and only that one', async () => {
  const stolen = await signIn();
  const elsewhere = await signIn({ id: stolen.userId, email: stolen.email });
  const rotated = await refresh(stolen.cookie);
  app.advance({ seconds: 11 });

  expect(await refresh(stolen.cookie)).toEqual({
    accessToken: undefined,
    cookie: '__Host-coulisses_refresh=',
  });
  expect((await refresh(rotated.cookie)).accessToken).toBeUndefined();
  expect((await me(rotated.accessToken)).status).toBe(401);
  expect((await me(elsewhere.accessToken)).status).toBe(200);
  expect(await app.sql('SELECT action FROM audit_entries WHERE user_id = $1', [stolen.userId])).toEqual([
    { action: 'session.token_reused' },
  ]);
});

test('a session ends after 30 idle days, or 180 in all', async () => {
  const idle = await signIn();
  let { cookie } = await signIn();
  for (let day = 29; day < 180; day += 29) {
    app.advance({ hours: 29 * 24 });
    const refreshed = await refresh(cookie);
    expect(refreshed.accessToken).toBeDefined();
    cookie = refreshed.cookie;
    if (day === 58) expect((await refresh(idle.cookie)).accessToken).toBeUndefined();
  }
  app.advance({ days: 7 });
  expect((await refresh(cookie)).accessToken).toBeUndefined();
});

test('signing out ends both tokens', async () => {
  const { cookie, accessToken } = await signIn();
  await app.guest.attempt('mutation { signOut }', {}, { cookie });
  expect((await me(accessToken)).status).toBe(401);
  expect((await refresh(cookie)).accessToken).toBeUndefined();
});

test('suspension ends access on the next request', async () => {
  const { cookie, accessToken, userId, email } = await signIn();
  await app.sql("UPDATE users SET status = 'SUSPENDED' WHERE id = $1", [userId]);
  expect((await me(accessToken)).status).toBe(401);
  expect((await refresh(cookie)).accessToken).toBeUndefined();
  expect((await app.guest.attempt(SIGN_IN, { email, password })).message).toContain('suspendu');
});

test.each([
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
  { origin: 'https://autre.example.org' },
])('a request with %j cannot use or clear the cookie', async (headers) => {
  const { cookie } = await signIn();
  expect(await refresh(cookie, headers)).toEqual({ accessToken: undefined, cookie: undefined });
  await app.guest.attempt('mutation { signOut }', {}, { cookie, ...headers });
  expect((await refresh(cookie, { 'sec-fetch-site': 'same-origin' })).accessToken).toBeDefined();
});

describe('throttling', () => {
  const guess = (email) => app.guest.attempt(SIGN_IN, { email, password: 'au hasard' });

  test('lets ten guesses through, even in parallel, whether or not the account exists', async () => {
    const { email } = await app.user({ password_hash });
    for (const target of [email, `${randomUUID()}@example.org`]) {
      const codes = (await Promise.all(Array.from({ length: 15 }, () => guess(target)))).map(
        ({ code }) => code,
      );
      expect(codes.sort()).toEqual([
        ...Array(10).fill('INVALID_CREDENTIALS'),
        ...Array(5).fill('TOO_MANY_ATTEMPTS'),
      ]);
    }
    expect((await app.guest.attempt(SIGN_IN, { email, password })).message).toMatch(
      /réessayez dans 15\sminutes/,
    );
    app.advance({ minutes: 15 });
    expect((await app.guest.attempt(SIGN_IN, { email, password })).errors).toBeUndefined();
  });

  test('lets 200 people behind one address sign in together', async () => {
    const users = await Promise.all(Array.from({ length: 200 }, () => app.user({ password_hash })));
    const answers = await Promise.all(
      users.map(({ email }) => app.guest.attempt(SIGN_IN, { email, password })),
    );
    expect(answers.filter(({ data }) => data?.signIn.accessToken)).toHaveLength(200);
  });
});
