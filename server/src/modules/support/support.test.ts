import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();
let superadmin;
beforeAll(async () => {
  superadmin = await app.user({ role: 'SUPERADMIN' });
});
beforeEach(() => app.sql('TRUNCATE contact_messages, contact_replies, rate_limits'));

const message = {
  firstName: 'Zoé',
  email: 'zoe@example.org',
  subject: 'Accès',
  message: 'Bonjour,\n<b>une question</b>.',
};
const storedCount = async () => (await app.sql('SELECT id FROM contact_messages')).length;
const send = (formToken, change = {}) =>
  app.guest.attempt('mutation ($input: ContactMessageInput!) { sendContactMessage(input: $input) }', {
    input: { ...message, formToken, ...change },
  });

async function filledForm() {
  const token = await app.guest.run('{ contactFormToken }');
  app.advance({ seconds: 3 });
  return token;
}

test('the FAQ has eight answers in seven categories', async () => {
  const entries = await app.guest.run('{ faq { id category } }');
  expect([
    new Set(entries.map(({ id }) => id)).size,
    new Set(entries.map(({ category }) => category)).size,
  ]).toEqual([8, 7]);
});

test('a message is stored once and reaches the superadmins, or the support address once set', async () => {
  const token = await filledForm();
  await Promise.all([send(token), send(token)]);
  const mails = await app.mails();
  expect(mails).toMatchObject([
    {
      to: superadmin.email,
      replyTo: { text: message.email },
      text: expect.stringContaining(message.message),
    },
  ]);
  expect(mails[0].html).not.toContain('<b>');
  expect(await storedCount()).toBe(1);

  const setAddress = (value) =>
    superadmin.run(`mutation { updateSite(input: { supportEmail: "${value}" }) { supportEmail } }`);
  await setAddress('aide@example.org');
  await send(await filledForm());
  expect(await app.mails()).toMatchObject([{ to: 'aide@example.org' }]);
  expect(await setAddress('')).toEqual({ supportEmail: null });
});

test('a forged, instant or day-old form stores nothing, and a filled trap is dropped in silence', async () => {
  const token = await app.guest.run('{ contactFormToken }');
  expect([(await send(token)).code, (await send(token.replace(/_\d+/, '_1'))).code]).toEqual([
    'TRY_AGAIN',
    'TRY_AGAIN',
  ]);
  expect((await send(await filledForm(), { website: 'https://example.com' })).data).toEqual({
    sendContactMessage: true,
  });
  app.advance({ hours: 24 });
  expect((await send(token)).code).toBe('TRY_AGAIN');
  expect([await storedCount(), await app.mails()]).toEqual([0, []]);
});

test('a used form does not swallow a different message', async () => {
  const token = await filledForm();
  await send(token);
  expect((await send(token, { message: 'Autre chose' })).code).toBe('TRY_AGAIN');
  expect((await send(token, { email: 'autre@example.org' })).code).toBe('TRY_AGAIN');
});

test('one address sends ten an hour', async () => {
  const codes = [];
  for (let count = 0; count < 11; count++) codes.push((await send(await filledForm())).code);
  expect(codes).toEqual([...Array(10).fill(undefined), 'TOO_MANY_ATTEMPTS']);
});

test.each([
  ['email', 'zoe@example.org\nBcc: x@example.org'],
  ['message', ' '],
  ['message', 'https://example.com '.repeat(6)],
])('a bad %s is named', async (field, value) => {
  expect(Object.keys((await send(await filledForm(), { [field]: value })).fields)).toEqual([field]);
});
