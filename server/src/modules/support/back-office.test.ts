import { journalOf, outcome } from '../../../test/harness/administration.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();
let superadmin;
beforeAll(async () => {
  superadmin = await app.user({ role: 'SUPERADMIN' });
});

test('a contact message is answered once by mail, closed and reopened', async () => {
  for (const message of ['Premier', 'Second']) {
    const formToken = await app.guest.call('contactFormToken');
    app.advance({ seconds: 3 });
    await app.guest.call('sendContactMessage', { input: { formToken, email: 'zoe@example.org', message } });
  }
  await app.discardMails();
  const list = async (status) =>
    (await superadmin.call('contactMessages', { status }, 'items { id message }')).items;
  const inbox = async () =>
    (await Promise.all(['OPEN', 'ANSWERED', 'CLOSED'].map(list))).map((items) =>
      items.map(({ message }) => message).join(),
    );
  expect(await inbox()).toEqual(['Premier,Second', '', '']);
  const [{ id }] = await list('OPEN');

  expect(await outcome(superadmin, 'replyToContactMessage', { id, content: ' ' })).toBe('VALIDATION');
  const reply = () =>
    superadmin.call('replyToContactMessage', { id, content: 'Oui, dès 14 ans.' }, 'replies { content }');
  expect(await Promise.all([reply(), reply()])).toEqual(
    Array(2).fill({ replies: [{ content: 'Oui, dès 14 ans.' }] }),
  );
  const mails = await app.mails();
  expect(mails).toMatchObject([{ to: 'zoe@example.org', text: expect.stringContaining('Oui, dès 14 ans.') }]);
  expect(mails[0].text).not.toContain('Premier');
  expect(await inbox()).toEqual(['Second', 'Premier', '']);

  await superadmin.call('setContactMessageClosed', { id, isClosed: true });
  expect(await inbox()).toEqual(['Second', '', 'Premier']);
  await superadmin.call('setContactMessageClosed', { id, isClosed: false });
  expect(await inbox()).toEqual(['Premier,Second', '', '']);
  expect(await journalOf(superadmin, { category: 'SUPPORT' })).toEqual(
    ['répondu à', 'clos', 'rouvert'].map((done) => `a ${done} un message de contact`),
  );
});

test('the FAQ is edited in place, and its built-in entries come back beside the added ones', async () => {
  const read = () => app.guest.call('faq', {}, 'id question');
  const shipped = await read();
  const [first, second, ...others] = shipped;
  const input = { question: 'Où dormir ?', answer: 'Sous la tente.', category: 'Événements' };
  expect(await outcome(superadmin, 'saveFaqEntry', { input: { ...input, category: 'Autre' } })).toBe(
    'VALIDATION',
  );
  const added = (await superadmin.call('saveFaqEntry', { input }, 'id question')).at(-1);
  await superadmin.call('saveFaqEntry', { id: first.id, input });
  await superadmin.call('deleteFaqEntry', { id: second.id });
  expect(await outcome(superadmin, 'saveFaqEntry', { id: second.id, input })).toBe('NOT_FOUND');
  expect(await read()).toEqual([{ id: first.id, question: input.question }, ...others, added]);

  await superadmin.call('restoreBuiltInFaq');
  expect(await read()).toEqual([...shipped, added]);
  await superadmin.call('deleteFaqEntry', { id: added.id });
  expect(await read()).toEqual(shipped);
});
