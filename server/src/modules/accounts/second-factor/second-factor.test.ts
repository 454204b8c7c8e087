import { URI } from 'otpauth';
import { buildEvent, PASSWORD as password, passwordHash } from '../../../../test/harness/builders.js';
import { SIGN_IN, UPDATE_EVENT } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
const CONFIRM = 'mutation ($code: String!) { confirmSecondFactor(code: $code) { codes } }';

async function startEnrolling(role?) {
  const user = await app.user({ role, password_hash: await passwordHash() });
  const { uri, secret } = await user.run(
    `mutation { startSecondFactor(password: "${password}") { uri secret } }`,
  );
  return Object.assign(user, {
    secret,
    code: () => URI.parse(uri).generate({ timestamp: app.now.getTime() }),
    signInWith: async (code?) =>
      (await app.guest.attempt(SIGN_IN, { email: user.email, password, code })).code,
  });
}

async function enrolled(role?) {
  const user = await startEnrolling(role);
  const { codes } = await user.run(CONFIRM, { code: user.code() });
  app.advance({ seconds: 30 });
  return Object.assign(user, { codes });
}

test('nothing is asked until a first code proves the authenticator works', async () => {
  const user = await startEnrolling();
  expect(Object.keys((await user.attempt(CONFIRM, { code: 'abc' })).fields)).toEqual(['code']);
  expect(await user.signInWith()).toBeUndefined();
  await user.run(CONFIRM, { code: user.code() });
  expect(await user.signInWith()).toBe('SECOND_FACTOR_REQUIRED');
  expect((await user.run('{ account { sessions { id } } }')).sessions).toHaveLength(1);
});

test('a code works once, within a step of drift, and never without the password', async () => {
  const user = await enrolled();
  const code = user.code();
  expect((await app.guest.attempt(SIGN_IN, { email: user.email, password: 'faux', code })).code).toBe(
    'INVALID_CREDENTIALS',
  );
  app.advance({ seconds: 30 });
  const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
  expect((await Promise.all([user.signInWith(spaced), user.signInWith(spaced)])).sort()).toEqual([
    'VALIDATION',
    undefined,
  ]);

  const stale = user.code();
  app.advance({ seconds: 60 });
  expect(await user.signInWith(stale)).toBe('VALIDATION');
});

test('guessing codes is slowed', async () => {
  const user = await enrolled();
  for (let count = 0; count < 10; count++) await user.signInWith('00000');
  expect(await user.signInWith(user.code())).toBe('TOO_MANY_ATTEMPTS');
});

test('each recovery code works once, and renewing voids them all', async () => {
  const user = await enrolled();
  const [first, second] = user.codes;
  expect([await user.signInWith(first.toUpperCase()), await user.signInWith(first)]).toEqual([
    undefined,
    'VALIDATION',
  ]);
  expect(await user.run('{ account { recoveryCodesLeft } }')).toEqual({ recoveryCodesLeft: 9 });
  const { codes } = await user.run(
    `mutation { renewRecoveryCodes(password: "${password}", code: "${user.code()}") { codes } }`,
  );
  expect([await user.signInWith(second), await user.signInWith(codes[0])]).toEqual(['VALIDATION', undefined]);
});

test('neither the secret nor the codes can be read from the database', async () => {
  const { secret, codes } = await enrolled();
  const stored = JSON.stringify(await app.sql('SELECT * FROM second_factors'));
  for (const value of [secret, codes[0], codes[0].replaceAll('-', '')]) expect(stored).not.toContain(value);
});

test('resetting the password does not get round it, and turning it off needs a code', async () => {
  const user = await enrolled();
  const disable = async (code) =>
    (await user.attempt(`mutation { disableSecondFactor(password: "${password}", code: "${code}") { id } }`))
      .code;
  expect(await disable('000')).toBe('VALIDATION');
  await app.discardMails();
  await app.guest.run(`mutation { requestPasswordReset(email: "${user.email}") }`);
  const [{ token }] = await app.mails();
  await app.guest.run(`mutation { resetPassword(token: "${token}", newPassword: "${password}") }`);
  expect(await user.signInWith()).toBe('SECOND_FACTOR_REQUIRED');

  await user.signIn();
  expect([await disable(user.code()), await user.signInWith()]).toEqual([undefined, undefined]);
});

test('once it is mandatory, an admin without one has a player’s rights until they set it up', async () => {
  const { eventId: id } = await buildEvent(app);
  const demand = { input: { adminsNeedSecondFactor: true }, password };
  const { fields } = await (await app.user({ role: 'SUPERADMIN' })).tryCall('updateSite', demand);
  expect(Object.keys(fields)).toEqual(['adminsNeedSecondFactor']);
  await (await enrolled('SUPERADMIN')).call('updateSite', demand);

  const admin = await startEnrolling('ADMIN');
  const edit = async () => (await admin.attempt(UPDATE_EVENT, { id, input: {} })).code;
  expect([await edit(), await admin.run('{ account { needsSecondFactor } }')]).toEqual([
    'FORBIDDEN',
    { needsSecondFactor: true },
  ]);
  await admin.run(CONFIRM, { code: admin.code() });
  expect(await edit()).toBeUndefined();
});
