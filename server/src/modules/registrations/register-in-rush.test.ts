import { buildEvent, buildTier } from '../../../test/harness/builders.js';
import { REGISTER } from '../../../test/harness/operations.js';
import { interceptingSql } from '../../../test/harness/sql-spy.js';
import { useApp } from '../../../test/harness/test-app.js';
import { Context } from '../../kernel/context.js';
import { loadViewer } from '../roles/index.js';
import { registerInRush } from './register-in-rush.js';

// One lane: the first caller goes alone, and all the others as one group.
const app = useApp({ DATABASE_POOL_SIZE: '8' });

/** Not through HTTP, where the order of arrival would be chance. */
async function arrive(eventId, players, requests = []) {
  const viewers = [];
  for (const { id } of players)
    viewers.push(await loadViewer(app.context(), { userId: id, sessionId: null }));
  let transactions = 0;
  const count = (sql) => ((transactions += Number(sql === 'START TRANSACTION')), sql);
  const outcomes = await interceptingSql(count, () =>
    Promise.all(
      viewers.map((viewer, rank) =>
        registerInRush(new Context(app.services, viewer), eventId, requests[rank] ?? {}).then(
          ({ userId, status }) => (userId === viewer.id ? status : 'someone else’s'),
          (error) => error.extensions.code,
        ),
      ),
    ),
  );
  return { outcomes, transactions };
}

const [SEAT, WAIT] = ['CONFIRMED', 'WAITING_LIST'];

test.each(['PUBLIC', 'RESTRICTED'])(
  'a crowd at a %s event is seated in order, in one turn, and each is told once',
  async (visibility) => {
    const { eventId } = await buildEvent(app, { maxParticipants: 3, visibility });
    const players = await app.users(5);
    expect(await arrive(eventId, [...players, players[0], players[3]])).toEqual({
      outcomes: [SEAT, SEAT, SEAT, WAIT, WAIT, SEAT, WAIT],
      transactions: 2,
    });
    const mails = await app.mails();
    expect(mails).toHaveLength(5);
    const news = await app.sql(
      'SELECT title, is_read FROM notifications WHERE user_id = ANY($1) ORDER BY array_position($1, user_id)',
      [players.map(({ id }) => id)],
    );
    expect(news.map(({ title, is_read }) => [title.includes('attente'), is_read])).toEqual(
      [false, false, false, true, true].map((waits) => [waits, true]),
    );
  },
);

test('with no waiting list, only those for whom no seat is left are refused', async () => {
  const { eventId } = await buildEvent(app, { maxParticipants: 3 });
  await app.sql('UPDATE events SET has_waiting_list = false WHERE id = $1', [eventId]);
  const { outcomes } = await arrive(eventId, await app.users(5));
  expect(outcomes).toEqual([SEAT, SEAT, SEAT, 'REGISTRATION_CLOSED', 'REGISTRATION_CLOSED']);
  expect(await app.mails()).toHaveLength(3);
});

test('one person’s mistake costs the others nothing', async () => {
  const game = await buildEvent(app);
  const [open, locked] = [
    await buildTier(game, { name: 'PJ' }),
    await buildTier(game, { name: 'PNJ', accessCode: 'sésame' }),
  ];
  const requests = [open, open, locked, open].map((tierId) => ({ tierId }));
  const { outcomes } = await arrive(game.eventId, await app.users(4), requests);
  expect(outcomes.map((outcome) => outcome === SEAT)).toEqual([true, true, false, true]);
});

test('nobody enters a private event behind someone who may', async () => {
  const { eventId, owner } = await buildEvent(app, { visibility: 'PRIVATE' });
  const stranger = await app.user();
  expect((await arrive(eventId, [stranger, owner, stranger])).outcomes).toEqual([
    'NOT_FOUND',
    SEAT,
    'NOT_FOUND',
  ]);
  expect((await stranger.attempt(REGISTER, { eventId })).code).toBe('NOT_FOUND');
});
