import { randomUUID } from 'node:crypto';
import { PASSWORD, passwordHash } from '../../../../test/harness/builders.js';
import { SIGN_IN, SIGN_UP, VERIFY_EMAIL } from '../../../../test/harness/operations.js';
import { startSmtpDouble } from '../../../../test/harness/smtp-double.js';
import { useApp } from '../../../../test/harness/test-app.js';

let smtp;
const app = useApp(async () => {
  smtp = await startSmtpDouble();
  return { SMTP_URL: smtp.url };
});
afterAll(() => smtp.stop());

const NEW_PASSWORD = 'trois coups puis rideau';
const FORGOT = 'mutation ($email: String!) { requestPasswordReset(email: $email) }';
const RESET =
  'mutation ($token: String!, $newPassword: String!) { resetPassword(token: $token, newPassword: $newPassword) }';
const CHANGE_PASSWORD = `mutation ($password: String!, $newPassword: String!) {
  changePassword(password: $password, newPassword: $newPassword) { sessions { isCurrent } }
}`;
const CHANGE_EMAIL = `mutation ($password: String!, $newEmail: String!) {
  requestEmailChange(password: $password, newEmail: $newEmail) { email pendingEmail }
}`;
const CONFIRM_EMAIL = 'mutation ($token: String!) { confirmEmailChange(token: $token) }';
const DEACTIVATE = 'mutation ($password: String!) { deactivateAccount(password: $password) }';

const address = () => `${randomUUID()}@example.org`;
const member = async (options = {}) => app.user({ password_hash: await passwordHash(), ...options });
const signInCode = async (email, password) => (await app.guest.attempt(SIGN_IN, { email, password })).code;
const isSignedIn = async (user) => (await user.attempt('{ me { id } }')).status === 200;

/** What the SMTP server has received since the last call, by recipient. */
async function inboxes() {
  await app.runJobs();
  return Object.fromEntries(smtp.received.splice(0).map((mail) => [mail.envelopeTo.join(), mail]));
}

async function resetToken(email) {
  await app.guest.run(FORGOT, { email });
  return (await inboxes())[email].token;
}

async function changeToken(user, newEmail) {
  await user.run(CHANGE_EMAIL, { password: PASSWORD, newEmail });
  return (await inboxes())[newEmail].token;
}

beforeEach(inboxes);

test('sign-up goes through the mail server, and a scanner that opens the link does not use it up', async () => {
  const input = { firstName: '李', lastName: 'N’Diaye-Östlund', email: address(), password: PASSWORD };
  await app.guest.run(SIGN_UP, { input });
  const { link, token, text } = (await inboxes())[input.email];
  expect(text).toContain('Bonjour 李,');
  expect((await fetch(link.replace('localhost', '127.0.0.1'))).status).toBe(200);
  expect((await app.guest.run(VERIFY_EMAIL, { token })).user.displayName).toBe('李 N’Diaye-Östlund');
});

describe('a forgotten password', () => {
  test('is replaced once, which ends every session and token and tells the owner', async () => {
    const user = await member();
    const script = await app.apiToken(user);
    for (let count = 0; count < 10; count++) await signInCode(user.email, 'au hasard');
    const token = await resetToken(user.email);
    expect(
      Object.keys((await app.guest.attempt(RESET, { token, newPassword: 'motdepasse123' })).fields),
    ).toEqual(['newPassword']);

    await app.guest.run(RESET, { token, newPassword: NEW_PASSWORD });
    expect((await app.guest.attempt(RESET, { token, newPassword: PASSWORD })).code).toBe('INVALID_LINK');
    expect([await isSignedIn(user), await isSignedIn(script)]).toEqual([false, false]);
    expect([await signInCode(user.email, PASSWORD), await signInCode(user.email, NEW_PASSWORD)]).toEqual([
      'INVALID_CREDENTIALS',
      undefined,
    ]);
    expect((await inboxes())[user.email].subject).toBe('Votre mot de passe a changé');
  });

  test('has a link that lasts an hour, and serves nothing else', async () => {
    const token = await resetToken((await member()).email);
    expect((await app.guest.attempt(VERIFY_EMAIL, { token })).code).toBe('INVALID_LINK');
    const isValid = () => app.guest.run(`{ isResetLinkValid(token: "${token}") }`);
    expect(await isValid()).toBe(true);
    app.advance({ hours: 1 });
    expect(await isValid()).toBe(false);
    expect((await app.guest.attempt(RESET, { token, newPassword: NEW_PASSWORD })).code).toBe('INVALID_LINK');
  });

  test('answers alike for an unknown address, and mails nobody', async () => {
    expect(await app.guest.run(FORGOT, { email: address() })).toBe(true);
    expect(await inboxes()).toEqual({});
  });

  test('verifies a pending address, and does not lift a suspension', async () => {
    const [pending, suspended] = [await member({ status: 'PENDING' }), await member()];
    const tokens = [await resetToken(pending.email), await resetToken(suspended.email)];
    await app.sql("UPDATE users SET status = 'SUSPENDED' WHERE id = $1", [suspended.id]);
    for (const token of tokens) await app.guest.run(RESET, { token, newPassword: NEW_PASSWORD });
    expect([
      await signInCode(pending.email, NEW_PASSWORD),
      await signInCode(suspended.email, NEW_PASSWORD),
    ]).toEqual([undefined, 'FORBIDDEN']);
  });
});

test('changing the password needs the old one, and ends the other sessions, API tokens and pending links', async () => {
  const user = await member();
  await user.signIn();
  const script = await app.apiToken(user);
  const token = await changeToken(user, address());
  const refused = await user.attempt(CHANGE_PASSWORD, { password: 'autre', newPassword: NEW_PASSWORD });
  expect(refused.fields).toEqual({ password: 'Le mot de passe est incorrect.' });

  expect(await user.run(CHANGE_PASSWORD, { password: PASSWORD, newPassword: NEW_PASSWORD })).toEqual({
    sessions: [{ isCurrent: true }],
  });
  expect([await signInCode(user.email, NEW_PASSWORD), await isSignedIn(script)]).toEqual([undefined, false]);
  expect((await app.guest.attempt(CONFIRM_EMAIL, { token })).code).toBe('INVALID_LINK');
});

test('guessing the password from an open session is slowed', async () => {
  const user = await member();
  for (let count = 0; count < 10; count++) await user.attempt(DEACTIVATE, { password: 'au hasard' });
  expect((await user.attempt(DEACTIVATE, { password: PASSWORD })).code).toBe('TOO_MANY_ATTEMPTS');
});

describe('a change of address', () => {
  test('is confirmed by the new one and announced to the old one', async () => {
    const user = await member();
    const [oldReset, newEmail] = [await resetToken(user.email), address()];
    expect(await user.run(CHANGE_EMAIL, { password: PASSWORD, newEmail })).toEqual({
      email: user.email,
      pendingEmail: newEmail,
    });
    const {
      [user.email]: warning,
      [newEmail]: { token },
    } = await inboxes();
    expect(warning.text).toContain(newEmail);
    expect(warning.text).not.toContain(token);
    expect(await signInCode(newEmail, PASSWORD)).toBe('INVALID_CREDENTIALS');

    await app.guest.run(CONFIRM_EMAIL, { token });
    expect(Object.keys(await inboxes())).toEqual([user.email]);
    expect([await signInCode(newEmail, PASSWORD), await signInCode(user.email, PASSWORD)]).toEqual([
      undefined,
      'INVALID_CREDENTIALS',
    ]);
    expect((await app.guest.attempt(CONFIRM_EMAIL, { token })).code).toBe('INVALID_LINK');
    expect((await app.guest.attempt(RESET, { token: oldReset, newPassword: NEW_PASSWORD })).code).toBe(
      'INVALID_LINK',
    );
  });

  test('to a taken address looks the same, and sends no link', async () => {
    const [user, { email: newEmail }] = [await member(), await member()];
    expect(await user.run(CHANGE_EMAIL, { password: PASSWORD, newEmail })).toEqual({
      email: user.email,
      pendingEmail: newEmail,
    });
    expect((await inboxes())[newEmail]).toMatchObject({
      subject: 'Cette adresse a déjà un compte',
      link: undefined,
    });
  });

  test('follows the latest request only, expires, and wins over an unverified sign-up', async () => {
    const user = await member();
    const squatted = address();
    await app.guest.run(SIGN_UP, {
      input: { firstName: 'A', lastName: 'B', email: squatted, password: NEW_PASSWORD },
    });
    await inboxes();
    const [replaced, latest] = [await changeToken(user, address()), await changeToken(user, squatted)];
    expect((await app.guest.attempt(CONFIRM_EMAIL, { token: replaced })).code).toBe('INVALID_LINK');
    await app.guest.run(CONFIRM_EMAIL, { token: latest });
    expect(await signInCode(squatted, PASSWORD)).toBeUndefined();

    const token = await changeToken(user, address());
    app.advance({ hours: 24 });
    expect((await app.guest.attempt(CONFIRM_EMAIL, { token })).code).toBe('INVALID_LINK');
  });
});

test('sessions are listed by device, and only one’s own can be ended', async () => {
  const [user, other] = [await member(), await member()];
  const firefox = 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0';
  app.advance({ minutes: 1 });
  await app.guest.attempt(SIGN_IN, { email: user.email, password: PASSWORD }, { 'user-agent': firefox });
  const { sessions } = await user.run('{ account { sessions { id device isCurrent } } }');
  expect(sessions).toMatchObject([{ device: 'Firefox sur Android', isCurrent: false }, { isCurrent: true }]);

  const end = (actor, { id }) => actor.run(`mutation { endSession(id: "${id}") { sessions { id } } }`);
  await end(other, sessions[1]);
  expect(await end(user, sessions[0])).toEqual({ sessions: [{ id: sessions[1].id }] });
  await user.signIn();
  expect((await user.run('mutation { endOtherSessions { sessions { isCurrent } } }')).sessions).toEqual([
    { isCurrent: true },
  ]);
});

test('a deactivated account is signed out, and comes back by signing in', async () => {
  const user = await member();
  await user.run(DEACTIVATE, { password: PASSWORD });
  expect(await isSignedIn(user)).toBe(false);
  expect((await app.guest.run(SIGN_IN, { email: user.email, password: PASSWORD })).user.email).toBe(
    user.email,
  );
});

test('of two superadmins who leave at once, one stays', async () => {
  const both = [await member({ role: 'SUPERADMIN' }), await member({ role: 'SUPERADMIN' })];
  const answers = await Promise.all(both.map((user) => user.attempt(DEACTIVATE, { password: PASSWORD })));
  expect(answers.map(({ code }) => code).sort()).toEqual(['INVALID_STATE', undefined]);
});
