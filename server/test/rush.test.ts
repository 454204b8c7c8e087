import { buildEvent } from './harness/builders.js';
import { REGISTER, REGISTRATIONS } from './harness/operations.js';
import { interceptingSql } from './harness/sql-spy.js';
import { atStartingGate } from './harness/starting-gate.js';
import { onPostgresServer } from './harness/storage.js';
import { useApp } from './harness/test-app.js';

const SEATS = 20;
const PLAYERS = 200;

// More connections than seats, so that more people than seats can be mid-registration at once.
const app = useApp({ DATABASE_POOL_SIZE: '30', LOG_LEVEL: 'silent' });

async function rush() {
  const { owner, eventId } = await buildEvent(app, { maxParticipants: SEATS });
  const players = await app.users(PLAYERS);
  const gate = { lock: `SELECT FROM events WHERE id = '${eventId}' FOR NO KEY UPDATE`, count: SEATS + 1 };
  const answers = await atStartingGate(app, gate, () =>
    Promise.all(players.map((player) => player.attempt(REGISTER, { eventId }))),
  );
  const { registrations } = await owner.run(REGISTRATIONS, { id: eventId });
  const shown = await app.guest.event(eventId, 'currentParticipants reservedSeats displayStatus');
  const withStatus = (status) => registrations.filter((registration) => registration.status === status);
  return { answers, shown, confirmed: withStatus('CONFIRMED'), waiting: withStatus('WAITING_LIST') };
}

test('200 simultaneous registrations for 20 seats give 20 confirmed and 180 waiting', async () => {
  const { answers, shown, confirmed, waiting } = await rush();
  expect(answers.flatMap(({ errors }) => errors ?? [])).toEqual([]);
  expect(answers.filter(({ data }) => data.register.status === 'CONFIRMED')).toHaveLength(SEATS);
  expect(confirmed).toHaveLength(SEATS);
  expect(shown).toEqual({ currentParticipants: SEATS, reservedSeats: 0, displayStatus: 'FULL' });
  expect(waiting.map(({ waitingPosition }) => waitingPosition)).toEqual(
    Array.from({ length: PLAYERS - SEATS }, (_, index) => index + 1),
  );
});

// The embedded database has one connection, so nothing there can race.
if (onPostgresServer) {
  describe('control: the same code with the row lock stripped from its SQL', () => {
    const rushWithoutLock = () =>
      interceptingSql((sql) => sql.replace(/(?<=FROM "events".*) FOR NO KEY UPDATE/, ''), rush);

    test('is stopped at the limit by the constraint, with errors', async () => {
      const { answers, confirmed } = await rushWithoutLock();
      expect(confirmed).toHaveLength(SEATS);
      expect(answers.some(({ code }) => code === 'INTERNAL_SERVER_ERROR')).toBe(true);
    });

    test('oversells once the constraint is dropped too', async () => {
      await app.sql('ALTER TABLE events DROP CONSTRAINT seats_within_limit');
      expect((await rushWithoutLock()).confirmed.length).toBeGreaterThan(SEATS);
    });
  });
}
