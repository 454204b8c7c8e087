import { randomUUID } from 'node:crypto';
import { SIGN_IN, SIGN_UP, VERIFY_EMAIL } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
const RESEND = 'mutation ($email: String!) { resendVerification(email: $email) }';

function newcomer(overrides = {}) {
  const email = `${randomUUID()}@example.org`;
  return {
    firstName: 'Éloïse',
    lastName: 'D’Arcy-Łuk',
    email,
    password: 'lanterne du vieux phare',
    ...overrides,
  };
}

async function signUp(input) {
  expect(await app.guest.run(SIGN_UP, { input })).toBe(true);
  const [mail, ...others] = await app.mails();
  expect(others).toEqual([]);
  return mail;
}

test('the link verifies the address and signs in, once', async () => {
  const input = newcomer({ returnTo: '/events?page=2' });
  const { to, link, token } = await signUp(input);
  expect([to, new URL(link).searchParams.get('returnTo')]).toEqual([input.email, '/events?page=2']);

  const unverified = await app.guest.attempt(SIGN_IN, input);
  const wrongPassword = await app.guest.attempt(SIGN_IN, { ...input, password: 'autre chose' });
  expect(unverified.code).toBe('INVALID_CREDENTIALS');
  expect(unverified.errors).toEqual(wrongPassword.errors);

  expect((await app.guest.run(VERIFY_EMAIL, { token })).user).toMatchObject({
    email: input.email,
    displayName: 'Éloïse D’Arcy-Łuk',
  });
  expect((await app.guest.attempt(VERIFY_EMAIL, { token })).code).toBe('INVALID_LINK');
  const shouted = { email: ` ${input.email.toUpperCase()} `, password: input.password };
  expect((await app.guest.run(SIGN_IN, shouted)).user.roles).toEqual(['PLAYER']);
});

test('passwords are stored as Argon2id, and links by their hash', async () => {
  const input = newcomer();
  const { token } = await signUp(input);
  const [user] = await app.sql('SELECT password_hash FROM users WHERE email = $1', [input.email]);
  expect(user.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(JSON.stringify(await app.sql('SELECT * FROM one_time_links, mails'))).not.toContain(token);
});

test('a link expires after a day, and another can be asked for', async () => {
  const input = newcomer();
  const { token } = await signUp(input);
  app.advance({ hours: 24 });
  expect((await app.guest.attempt(VERIFY_EMAIL, { token })).code).toBe('INVALID_LINK');
  await app.guest.run(RESEND, input);
  expect((await app.guest.run(VERIFY_EMAIL, { token: (await app.mails())[0].token })).user.email).toBe(
    input.email,
  );
});

test('a taken address gets the same answer, and its account is untouched', async () => {
  const input = newcomer();
  await app.guest.run(VERIFY_EMAIL, { token: (await signUp(input)).token });
  const mail = await signUp({ ...input, email: input.email.toUpperCase(), password: 'un tout autre secret' });
  expect([mail.subject, mail.token]).toEqual(['Vous avez déjà un compte', null]);
  expect((await app.guest.attempt(SIGN_IN, input)).errors).toBeUndefined();
  expect(await app.guest.run(RESEND, input)).toBe(await app.guest.run(RESEND, newcomer()));
  expect(await app.mails()).toEqual([]);
});

test('signing up twice with one password is just a second link', async () => {
  const input = newcomer();
  await signUp(input);
  const { token, text } = await signUp({ ...input, firstName: 'Héloïse' });
  expect(text).toContain('Bonjour Héloïse');
  await app.guest.run(VERIFY_EMAIL, { token });
  expect((await app.guest.attempt(SIGN_IN, input)).errors).toBeUndefined();
});

test('after two sign-ups with different passwords, neither counts: the address’s owner chooses', async () => {
  const first = newcomer();
  const second = { ...first, password: 'celui de quelqu’un d’autre' };
  const { token: earlier } = await signUp(first);
  await signUp(second);
  expect((await app.guest.attempt(VERIFY_EMAIL, { token: earlier })).code).toBe('INVALID_LINK');

  await app.guest.run(RESEND, first);
  const [{ token }] = await app.mails();
  const chosen = { ...first, password: 'trois coups puis rideau' };
  await app.guest.run(`mutation { resetPassword(token: "${token}", newPassword: "${chosen.password}") }`);
  await app.discardMails();
  const codes = await Promise.all(
    [first, second, chosen].map(async (input) => (await app.guest.attempt(SIGN_IN, input)).code),
  );
  expect(codes).toEqual(['INVALID_CREDENTIALS', 'INVALID_CREDENTIALS', undefined]);
});

test('one address gets five mails an hour at most', async () => {
  const input = newcomer();
  for (let count = 0; count < 8; count++) await app.guest.run(RESEND, input);
  await signUp(input);
  for (let count = 0; count < 8; count++) await app.guest.run(RESEND, input);
  expect(await app.mails()).toHaveLength(4);
});

test.each(['//example.com', '/\\example.com', 'https://example.com', '/\t/example.com'])(
  'the link does not return to %j',
  async (returnTo) => {
    expect((await signUp(newcomer({ returnTo }))).link).not.toContain('returnTo');
  },
);

test.each([
  ['firstName', '  ', 'Le prénom est obligatoire'],
  ['lastName', 'a\r\nBcc: x@example.org', 'une seule ligne'],
  ['lastName', 'a\0b', 'caractère nul'],
  ['email', 'a@example.org, b@example.org', 'pas valide'],
  ['email', 'maud@example', 'pas valide'],
  ['password', 'onze signes', 'au moins 12'],
  ['password', 'x'.repeat(129), '128 caractères'],
  ['password', 'motdepasse123', 'trop courant'],
  ['password', 'azertyuiop12', 'trop courant'],
  ['password', 'jetaimemonamour', 'trop courant'],
  ['password', 'Éloïse D’Arcy-Łuk', 'trop courant'],
  ['password', '123456789012', 'trop courant'],
])('a bad %s (%j) is named', async (field, value, text) => {
  const { code, fields } = await app.guest.attempt(SIGN_UP, { input: newcomer({ [field]: value }) });
  expect([code, fields]).toEqual(['VALIDATION', { [field]: expect.stringContaining(text) }]);
});
