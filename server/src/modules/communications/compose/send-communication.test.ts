import { buildEvent } from '../../../../test/harness/builders.js';
import { CANCEL, SEND } from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
const message = { subject: 'Accès au site', content: 'Par le portail.\n\nÀ samedi !' };
const addresses = (people) => people.map(({ email, to }) => to ?? email).sort();

test('participants are those confirmed now: not those who wait or left', async () => {
  const { owner, eventId, players, registrations } = await buildEvent(app, {
    maxParticipants: 3,
    players: 5,
  });
  await players[0].run(CANCEL, { id: registrations[0].id });
  await app.discardMails();
  const sent = await owner.run(SEND, {
    input: { ...message, eventId, recipientType: 'PARTICIPANTS', isUrgent: true },
  });

  const mails = await app.mails();
  expect([sent.recipientCount, addresses(mails)]).toEqual([2, addresses(players.slice(1, 3))]);
  expect(mails[0]).toMatchObject({
    subject: '[Urgent] Accès au site',
    text: expect.stringContaining(message.content),
  });
  expect(await owner.run(`{ event(id: "${eventId}") { communications { id sender { id } } } }`)).toEqual({
    communications: [{ id: sent.id, sender: { id: owner.id } }],
  });
});

test('organizers are the team', async () => {
  const { owner, eventId } = await buildEvent(app, { players: 1 });
  const gameMaster = await app.user();
  await app.insert('team_members', { event_id: eventId, user_id: gameMaster.id, role: 'GAME_MASTER' });
  await owner.run(SEND, { input: { ...message, eventId, recipientType: 'ORGANIZERS' } });
  expect(addresses(await app.mails())).toEqual(addresses([owner, gameMaster]));
});

test('all users are the active accounts, and naming one’s own event gives no right to them', async () => {
  const { owner, eventId } = await buildEvent(app);
  const unverified = await app.user({ status: 'PENDING' });
  const input = { ...message, recipientType: 'ALL_USERS' };
  expect((await owner.attempt(SEND, { input: { ...input, eventId } })).code).toBe('FORBIDDEN');

  await (await app.user({ role: 'ADMIN' })).run(SEND, { input });
  const reached = addresses(await app.mails());
  expect([reached.includes(owner.email), reached.includes(unverified.email)]).toEqual([true, false]);
});

test.each([
  ['an empty audience', {}, 'recipientType'],
  ['a line break in the subject', { subject: 'a\nBcc: x@example.org' }, 'subject'],
  ['a blank message', { content: ' ' }, 'content'],
  ['no event', { eventId: null }, 'eventId'],
])('%s is refused on its field', async (_name, change, field) => {
  const { eventId } = await buildEvent(app);
  const admin = await app.user({ role: 'ADMIN' });
  const { fields } = await admin.attempt(SEND, {
    input: { ...message, eventId, recipientType: 'PARTICIPANTS', ...change },
  });
  expect(Object.keys(fields)).toEqual([field]);
});
