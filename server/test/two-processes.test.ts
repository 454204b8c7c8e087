import { ApiClient } from './harness/api-client.js';
import { buildEvent, buildTier } from './harness/builders.js';
import { killLeftovers, serve } from './harness/cli.js';
import { REGISTER } from './harness/operations.js';
import { onPostgresServer } from './harness/storage.js';
import { useApp } from './harness/test-app.js';

const PLAYERS = 1_000;
const CONNECTIONS = 50;

// The embedded database admits one process.
if (onPostgresServer) {
  const app = useApp();
  afterEach(killLeftovers);

  test('1,000 players race through two processes for 150 seats in two tiers', async () => {
    // The servers started below read the real clock.
    app.now = new Date();
    const game = await buildEvent(app, { eventDate: null, maxParticipants: 150 });
    const { eventId } = game;
    const tierIds = [
      await buildTier(game, { name: 'PJ', quota: 120 }),
      await buildTier(game, { name: 'PNJ', quota: 50 }),
    ];
    const players = await app.users(PLAYERS);
    const { databaseUrl: DATABASE_URL, secretKey: SECRET_KEY, dataDir: DATA_DIR } = app.services.config;
    const servers = await Promise.all([1, 2].map(() => serve({ DATABASE_URL, SECRET_KEY, DATA_DIR })));

    // The first ones click in both processes at once.
    const clicks = players.flatMap((player, index) =>
      (index < 200 ? [0, 1] : [index % 2]).map(
        (server) => () =>
          new ApiClient(() => servers[server].url, player.headers).run(REGISTER, {
            eventId,
            tierId: tierIds[index % 5 < 3 ? 0 : 1],
          }),
      ),
    );
    const connect = async () => {
      while (clicks.length > 0) await clicks.shift()();
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, connect));

    const rows = await app.sql('SELECT user_id, tier_id, status FROM registrations');
    expect([rows.length, new Set(rows.map(({ user_id }) => user_id)).size]).toEqual([PLAYERS, PLAYERS]);
    const seated = rows.filter(({ status }) => status !== 'WAITING_LIST');
    expect(tierIds.map((id) => seated.filter(({ tier_id }) => tier_id === id).length)).toEqual([100, 50]);
  });
} else {
  test.skip('a race between two processes needs a PostgreSQL server', () => undefined);
}
