import { befriend, buildEvent } from '../../../test/harness/builders.js';
import {
  MARK_CONVERSATION_READ,
  REPLY,
  WRITE_TO_CONTACT,
  WRITE_TO_TEAM,
} from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const unreadOf = async (user) => (await user.run('{ unread { conversations } }')).conversations;
const mailed = async () => (await app.mails()).map(({ to }) => to).sort();

async function twoContacts() {
  const [maud, idir] = await app.users(2);
  await befriend(maud, idir);
  await app.discardMails();
  return [maud, idir];
}

test('two contacts share one conversation, even when they start it together', async () => {
  const [maud, idir] = await twoContacts();
  const [{ id }, other] = await Promise.all([
    maud.run(WRITE_TO_CONTACT, { userId: idir.id, content: 'Un' }),
    idir.run(WRITE_TO_CONTACT, { userId: maud.id, content: 'Un' }),
  ]);
  expect(other.id).toBe(id);
  await maud.run(REPLY, { id, content: 'Trois' });
  await idir.run(REPLY, { id, content: '<b>Quatre</b>' });
  expect(
    await maud.run(
      `{ conversation(id: "${id}") { messageCount correspondent { id } messages(limit: 2) { content isMine } } }`,
    ),
  ).toEqual({
    messageCount: 4,
    correspondent: { id: idir.id },
    messages: [
      { content: 'Trois', isMine: true },
      { content: '<b>Quatre</b>', isMine: false },
    ],
  });
});

test('a run of messages is one unread conversation and one mail, until it is read', async () => {
  const [maud, idir] = await twoContacts();
  const { id } = await maud.run(WRITE_TO_CONTACT, { userId: idir.id, content: 'Un' });
  await maud.run(REPLY, { id, content: 'Deux' });
  expect([await unreadOf(maud), await unreadOf(idir), await mailed()]).toEqual([0, 1, [idir.email]]);
  expect(await idir.run(MARK_CONVERSATION_READ, { id })).toEqual({ conversations: 0 });
  await maud.run(REPLY, { id, content: 'Trois' });
  expect([await unreadOf(idir), await mailed()]).toEqual([1, [idir.email]]);
});

test('a stranger cannot be written to, and a blank message is refused', async () => {
  const [maud, idir] = await twoContacts();
  expect((await maud.attempt(WRITE_TO_CONTACT, { userId: (await app.user()).id, content: 'Un' })).code).toBe(
    'FORBIDDEN',
  );
  expect(
    Object.keys((await maud.attempt(WRITE_TO_CONTACT, { userId: idir.id, content: ' ' })).fields),
  ).toEqual(['content']);
  expect((await maud.run('{ conversations { total } }')).total).toBe(0);
});

test('a question reaches those who handle the event’s messages, and any of them answers', async () => {
  const { owner, eventId } = await buildEvent(app);
  const [asker, organizer, writer] = await app.users(3);
  await app.insert('team_members', { event_id: eventId, user_id: organizer.id, role: 'ORGANIZER' });
  await app.insert('team_members', {
    event_id: eventId,
    user_id: writer.id,
    role: 'ORGANIZER',
    areas: ['STORY'],
  });
  const { id } = await asker.run(WRITE_TO_TEAM, { eventId, content: 'Un chapeau ?' });
  expect(await mailed()).toEqual([owner.email, organizer.email].sort());

  await organizer.run(REPLY, { id, content: 'Oui.' });
  expect(await mailed()).toEqual([asker.email]);
  const view = (user) =>
    user.run(
      `{ conversation(id: "${id}") { correspondent { id } event { id } lastMessage { author { id } } } }`,
    );
  expect(await view(asker)).toEqual({
    correspondent: null,
    event: { id: eventId },
    lastMessage: { author: { id: organizer.id } },
  });
  expect((await view(owner)).correspondent).toEqual({ id: asker.id });
});
