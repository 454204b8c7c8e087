import { once } from 'node:events';
import { buildCasting, refusalOf, withMatcher } from '../../../../test/harness/casting.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { findMatching } from '../../../adapters/matching/find-matching.js';
import { matcher } from '../../../adapters/matching/matcher.js';
import { runDueJobs } from '../../../app/worker.js';
import { LEASE_SECONDS } from '../../../kernel/lease.js';
import { solveJob } from './solve-job.js';

const app = useApp({ LOG_LEVEL: 'silent' });

const buildSolo = () => buildCasting(app, ['Anne'], ['Orme']);

/** A solve on the real thread, during which `interrupt` runs. Returns how it ended. */
async function interrupted(interrupt, stopping?) {
  let ending;
  const solve = async (problem, seconds, signal) => {
    const aborted = once(signal, 'abort');
    await interrupt();
    await aborted;
    return matcher.solve(problem, seconds, signal).catch((error) => Promise.reject((ending = error)));
  };
  await withMatcher(app, solve, () => runDueJobs(app.services, [solveJob], stopping));
  return ending.name;
}

test('a job solves on a thread of its own, pair rules included, one proposal at a time', async () => {
  const game = await buildCasting(app, ['Anne', 'Bob'], ['Orme', 'Pie', 'Loup']);
  await game.tie('Orme', 'Pie');
  await game.wish({ Anne: { choices: ['Orme'], avoided: ['Bob'] }, Bob: { choices: ['Pie', 'Loup'] } });
  const proposal = await game.start();
  expect(await game.read(proposal)).toMatchObject({ status: 'RUNNING', cast: {} });
  expect(await refusalOf(game.owner.tryCall('proposeCast', { eventId: game.eventId }))).toMatch(
    /INVALID_STATE.*déjà en cours/,
  );
  expect(await refusalOf(game.owner.tryCall('applyCast', proposal))).toMatch(/INVALID_STATE.*n’a pas abouti/);
  await app.runJobs();
  expect(await game.read(proposal)).toMatchObject({
    status: 'READY',
    proof: 'OPTIMAL',
    cast: { Anne: 'Orme', Bob: 'Loup' },
  });
});

test('a thread that is dropped at work frees its place', async () => {
  const { room } = matcher;
  const dropping = new AbortController();
  const solving = matcher.solve({ goals: [] }, 30, dropping.signal);
  expect(matcher.room).toBe(room - 1);
  dropping.abort();
  await expect(solving).rejects.toMatchObject({ name: 'AbortError' });
  expect(matcher.room).toBe(room);
});

test('discarding a running proposal stops its solve', async () => {
  const game = await buildSolo();
  const proposal = await game.start();
  expect(await interrupted(() => game.owner.call('discardCast', proposal))).toBe('AbortError');
  expect(await game.casting('proposals { id }')).toEqual({ proposals: [] });
  expect((await game.solve()).status).toBe('READY');
});

test('a worker that stops hands its solve to the next, however often', async () => {
  const game = await buildSolo();
  const proposal = await game.start();
  for (let stop = 0; stop < 4; stop++) {
    const stopping = new AbortController();
    await interrupted(() => stopping.abort(), stopping.signal);
    expect((await game.read(proposal)).status).toBe('RUNNING');
    await app.sweep();
  }
  await withMatcher(app, findMatching);
  expect((await game.read(proposal)).cast).toEqual({ Anne: 'Orme' });
});

test.each([
  [1, { status: 'READY', failure: null }],
  [3, { status: 'FAILED', failure: expect.stringContaining('Relancez-le') }],
])('after %i dead workers, the end of the lease settles it', async (tries, outcome) => {
  const game = await buildSolo();
  const proposal = await game.start();
  await app.sql(
    `UPDATE cast_proposals SET lease = gen_random_uuid(), tries = $2, due_at = due_at + $3 * interval '1 second'
     WHERE id = $1`,
    [proposal.id, tries, LEASE_SECONDS],
  );
  const work = async () => {
    await app.sweep();
    await withMatcher(app, findMatching);
    return game.read(proposal);
  };
  expect((await work()).status).toBe('RUNNING');
  app.advance({ seconds: LEASE_SECONDS });
  expect(await work()).toMatchObject(outcome);
});

test('a solver’s error fails the proposal without showing, and a time-out proves nothing', async () => {
  const game = await buildSolo();
  const failed = await game.start();
  await withMatcher(app, () => Promise.reject(new Error('out of memory')));
  expect(await game.read(failed)).toMatchObject({
    status: 'FAILED',
    failure: 'Le calcul a été interrompu par une erreur du serveur. Relancez-le.',
  });
  const late = await game.start({ timeLimitSeconds: 7 });
  await withMatcher(app, async (problem, seconds) => ({
    ...(await findMatching(problem, seconds)),
    isOptimal: seconds !== 7,
  }));
  expect(await game.read(late)).toMatchObject({ proof: 'TIME_LIMIT', applyRefusal: null });
});
