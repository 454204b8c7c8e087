import { beforeEach, expect, jest, test } from '@jest/globals';
import { grant } from '../../../test/grants';
import { createSession, type Session } from './create-session';

const requestGrant = jest.fn<Parameters<typeof createSession>[0]>();
let session: Session;

beforeEach(() => {
  jest.useFakeTimers();
  requestGrant.mockReset().mockResolvedValue(grant('second'));
  session = createSession(requestGrant);
});

test('no live session at load means a visitor', async () => {
  requestGrant.mockResolvedValue(null);
  await session.restore();
  expect(session.getState()).toEqual({ status: 'visitor' });
});

test('a network failure at load is not taken for a sign-out, and can be retried', async () => {
  requestGrant.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await session.restore();
  expect(session.getState().status).toBe('failed');
  await session.restore();
  expect(session.getState()).toEqual({ status: 'signed-in', userId: 'alice' });
});

test('the token is refreshed 90 seconds before it expires', async () => {
  session.adopt(grant('first'));
  await jest.advanceTimersByTimeAsync(809_000);
  expect(requestGrant).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1000);
  expect(requestGrant).toHaveBeenCalledTimes(1);
  expect(await session.getToken()).toBe('second');
});

test('after timers were frozen, simultaneous requests share one refresh', async () => {
  session.adopt(grant('first'));
  jest.setSystemTime(Date.now() + 3_600_000);
  expect(await Promise.all([session.getToken(), session.getToken()])).toEqual(['second', 'second']);
  expect(requestGrant).toHaveBeenCalledTimes(1);
});

test('a refused token that was already replaced causes no further refresh', async () => {
  session.adopt(grant('newer'));
  expect(await session.getToken('older')).toBe('newer');
  expect(requestGrant).not.toHaveBeenCalled();
});

test('a refresh that ends after a sign-out does not sign back in', async () => {
  session.adopt(grant('first'));
  const token = session.getToken('first');
  session.adopt(null);
  expect(await token).toBeNull();
  expect(session.getState()).toEqual({ status: 'visitor' });
});

/** Alice's session ends on the server, and a request of hers finds out. */
async function requestOnceExpired(): Promise<{ token: Promise<string | null> }> {
  session.adopt(grant('first'));
  requestGrant.mockResolvedValue(null);
  const token = session.getToken('first');
  await jest.advanceTimersByTimeAsync(0);
  return { token };
}

test('an expired session keeps its user, and holds requests until they sign in again', async () => {
  const { token } = await requestOnceExpired();
  expect(session.getState()).toEqual({ status: 'expired', userId: 'alice' });
  const laterToken = session.getToken();
  session.adopt(grant('resumed'));
  expect(await Promise.all([token, laterToken])).toEqual(['resumed', 'resumed']);
});

test('giving up an expired session releases its requests with no token', async () => {
  const { token } = await requestOnceExpired();
  session.adopt(null);
  expect(await token).toBeNull();
  expect(session.getState()).toEqual({ status: 'visitor' });
});
