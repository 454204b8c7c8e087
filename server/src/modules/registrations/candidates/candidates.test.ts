import { createHash } from 'node:crypto';
import { buildEvent } from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const read = ({ owner, eventId }, selection) => owner.event(eventId, selection);
const statuses = async (game) =>
  (await read(game, 'registrations { status }')).registrations.map(({ status }) => status);
const subjects = async () => (await app.mails()).map(({ subject }) => subject.split(' – ')[0]).sort();

async function buildContest(input, count) {
  const game = await buildEvent(app);
  await game.owner.run(op.UPDATE_EVENT, { id: game.eventId, input });
  for (const player of await app.users(count))
    game.registrations.push(await player.run(op.REGISTER, { eventId: game.eventId }));
  expect(await subjects()).toEqual(Array(count).fill('Candidature reçue'));
  return game;
}

test('candidates hold no seat until the team chooses, within the limit', async () => {
  const game = await buildContest({ registrationMode: 'SELECTION', maxParticipants: 1 }, 3);
  const { owner, registrations } = game;
  expect(await read(game, 'availability reservedSeats')).toEqual({
    availability: 'CANDIDACY',
    reservedSeats: 0,
  });
  const answers = await Promise.all(
    [1, 2].map((index) => owner.attempt(op.SELECT_CANDIDATE, registrations[index])),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual(['INVALID_STATE', undefined]);
  await owner.run(op.WAITLIST_CANDIDATE, registrations[0]);
  expect((await statuses(game)).sort()).toEqual(['CONFIRMED', 'PENDING', 'WAITING_LIST']);
  expect(await subjects()).toEqual(['Inscription confirmée', 'Liste d’attente']);
  expect((await owner.attempt(op.SELECT_CANDIDATE, registrations[0])).code).toBe('INVALID_STATE');
});

test('going back to first come serves the candidates in order of arrival', async () => {
  const game = await buildContest({ registrationMode: 'SELECTION', maxParticipants: 1 }, 2);
  await game.owner.run(op.UPDATE_EVENT, { id: game.eventId, input: { registrationMode: 'FIRST_COME' } });
  expect((await read(game, 'registrations { id status }')).registrations).toEqual([
    { id: game.registrations[0].id, status: 'CONFIRMED' },
    { id: game.registrations[1].id, status: 'WAITING_LIST' },
  ]);
});

test('a lottery is drawn once, after the deadline, and its seed gives its result', async () => {
  const game = await buildContest(
    { registrationMode: 'LOTTERY', maxParticipants: 3, registrationDeadline: '2027-03-20T00:00:00Z' },
    8,
  );
  const draw = () => game.owner.attempt(op.DRAW_LOTTERY, { eventId: game.eventId });
  expect((await draw()).message).toContain('ouvertes jusqu’au');
  app.advance({ days: 10 });
  expect((await Promise.all([draw(), draw()])).map(({ code }) => code).sort()).toEqual([
    'INVALID_STATE',
    undefined,
  ]);

  const { lottery, registrations } = await read(
    game,
    'lottery { seed candidateCount } registrations { id status lotteryRank }',
  );
  const ticket = ({ id }) => createHash('sha256').update(`${lottery.seed}:${id}`).digest('hex');
  const drawn = game.registrations.toSorted((a, b) => (ticket(a) < ticket(b) ? -1 : 1));
  expect(registrations).toEqual(
    drawn.map(({ id }, index) => ({
      id,
      lotteryRank: index + 1,
      status: index < 3 ? 'CONFIRMED' : 'WAITING_LIST',
    })),
  );
  expect(lottery.candidateCount).toBe(8);
  expect(await subjects()).toEqual([
    ...Array(3).fill('Inscription confirmée'),
    ...Array(5).fill('Liste d’attente'),
  ]);

  await game.owner.run(op.UPDATE_EVENT, { id: game.eventId, input: { registrationDeadline: null } });
  expect(await (await app.user()).run(op.REGISTER, { eventId: game.eventId })).toMatchObject({
    waitingPosition: 6,
  });
});
