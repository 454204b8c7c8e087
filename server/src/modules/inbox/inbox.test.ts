import { buildCastCharacter, buildEvent } from '../../../test/harness/builders.js';
import { CANCEL, PUBLISH, SEND } from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();
const unreadOf = (user) => user.run('{ unread { notifications announcements } }');
const announce = ({ owner, eventId }, subject, isUrgent = false) =>
  owner.run(SEND, { input: { eventId, recipientType: 'PARTICIPANTS', subject, content: 'Texte', isUrgent } });

test('what others do is unread, and one’s own action is not', async () => {
  const { players, registrations } = await buildEvent(app, { maxParticipants: 1, players: 2 });
  app.advance({ minutes: 1 });
  await players[0].run(CANCEL, { id: registrations[0].id });
  const { items } = await players[1].run('{ notifications { items { id title path isRead } } }');
  expect(items).toMatchObject([
    {
      title: expect.stringContaining('Une place vous est proposée'),
      path: `/registrations/${registrations[1].id}`,
      isRead: false,
    },
    { title: expect.stringContaining('Liste d’attente'), isRead: true },
  ]);

  const mark = `mutation { markNotificationsRead(ids: ["${items[0].id}", "abc"]) { notifications } }`;
  await players[0].run(mark);
  expect((await unreadOf(players[1])).notifications).toBe(1);
  expect(await players[1].run(mark)).toEqual({ notifications: 0 });
});

test('announcements are read one by one or all at once, by each recipient for themselves', async () => {
  const game = await buildEvent(app, { players: 2 });
  const [maud, idir] = game.players;
  const { id } = await announce(game, 'Premier');
  app.advance({ minutes: 1 });
  await announce(game, 'Second');
  await maud.run(`mutation { markAnnouncementsRead(ids: ["${id}"]) { id } }`);
  expect((await maud.run('{ announcements { items { subject isRead } } }')).items).toEqual([
    { subject: 'Second', isRead: false },
    { subject: 'Premier', isRead: true },
  ]);
  expect(await maud.run('mutation { markAnnouncementsRead { announcements } }')).toEqual({
    announcements: 0,
  });
  expect((await unreadOf(idir)).announcements).toBe(2);
});

test('a muted topic still reaches the inbox; urgent mail and mail about a seat always go', async () => {
  const game = await buildEvent(app, { players: 1 });
  const { owner, eventId, players, registrations } = game;
  await players[0].run('mutation { setMutedMailTopics(topics: [ANNOUNCEMENTS, SHEETS]) { id } }');
  await announce(game, 'Menu');
  await announce(game, 'Tempête', true);
  await buildCastCharacter(owner, eventId, registrations[0].id, { name: 'Orme' });
  await owner.run(PUBLISH, { eventId });
  await owner.run(CANCEL, { id: registrations[0].id });
  expect((await app.mails()).map(({ subject }) => subject).sort()).toEqual([
    'Inscription annulée – La Trêve',
    '[Urgent] Tempête',
  ]);
  expect(await unreadOf(players[0])).toEqual({ notifications: 2, announcements: 2 });
});
