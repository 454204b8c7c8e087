import { gql, type ApolloClient } from '@apollo/client';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { grant } from '../../../test/grants';
import { createSession } from '../session/create-session';
import { createApiClient } from './create-api-client';
import { toFailure } from './failure';

const query = gql`
  query Read {
    ok
  }
`;
const mutation = gql`
  mutation Write {
    ok
  }
`;

const answer = (status: number, body: object): Response =>
  Response.json(body, { status, headers: { 'content-type': 'application/graphql-response+json' } });
const success = async (): Promise<Response> => answer(200, { data: { ok: true } });
const unauthorized = async (): Promise<Response> =>
  answer(401, { errors: [{ message: 'Session expirée.', extensions: { code: 'UNAUTHORIZED' } }] });

const send = jest.fn<typeof fetch>();
const requestGrant = jest.fn<Parameters<typeof createSession>[0]>();
let client: ApolloClient;

const sentTokens = (): (string | null)[] =>
  send.mock.calls.map(([, options]) => new Headers(options?.headers).get('authorization'));

/** The data, or the failure, once every retry has had its time. */
async function outcomeOf(request: Promise<{ data?: unknown }>): Promise<unknown> {
  const outcome = request.then(({ data }) => data, toFailure);
  await jest.advanceTimersByTimeAsync(60_000);
  return outcome;
}

beforeEach(() => {
  jest.useFakeTimers();
  send.mockReset().mockImplementation(success);
  requestGrant.mockReset().mockResolvedValue(grant('second'));
  const session = createSession(requestGrant);
  session.adopt(grant('first'));
  client = createApiClient(session, send);
});

test('a request whose token is refused is replayed with a new one', async () => {
  send.mockImplementationOnce(unauthorized);
  expect(await outcomeOf(client.mutate({ mutation }))).toEqual({ ok: true });
  expect(sentTokens()).toEqual(['Bearer first', 'Bearer second']);
});

test('it is replayed only once', async () => {
  send.mockImplementation(unauthorized);
  expect(await outcomeOf(client.query({ query }))).toMatchObject({ code: 'UNAUTHORIZED' });
  expect(send).toHaveBeenCalledTimes(2);
});

test('it is never replayed in the name of someone who signed in meanwhile', async () => {
  send.mockImplementationOnce(unauthorized);
  requestGrant.mockResolvedValue(grant('second', 'bob'));
  await outcomeOf(client.mutate({ mutation }));
  expect(sentTokens()).toEqual(['Bearer first', null]);
});

test('a query that fails on the network is retried twice', async () => {
  send.mockRejectedValue(new TypeError('Failed to fetch'));
  expect(await outcomeOf(client.query({ query }))).toMatchObject({
    message: expect.stringContaining('Vérifiez votre connexion'),
  });
  expect(send).toHaveBeenCalledTimes(3);
});

test('a mutation that fails on the network is not retried', async () => {
  send.mockRejectedValue(new TypeError('Failed to fetch'));
  await outcomeOf(client.mutate({ mutation }));
  expect(send).toHaveBeenCalledTimes(1);
});

test('identical queries in flight share a request, which is sent again after a mutation', async () => {
  const read = (): Promise<unknown> =>
    client.query({ query, fetchPolicy: 'network-only' }).then(({ data }) => data);
  send.mockImplementationOnce(
    () => new Promise((resolve) => setTimeout(resolve, 120_000, answer(200, { data: { ok: false } }))),
  );
  const before = [read(), read()];
  await outcomeOf(client.mutate({ mutation }));
  const after = read();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(await Promise.all([...before, after])).toEqual(Array(3).fill({ ok: true }));
  expect(send).toHaveBeenCalledTimes(3);
});

test('a refresh shows its own answer, even when the earlier read ends last', async () => {
  send.mockImplementationOnce(
    () => new Promise((resolve) => setTimeout(resolve, 150_000, answer(200, { data: { ok: false } }))),
  );
  const watched = client.watchQuery({ query });
  const subscription = watched.subscribe({});
  await outcomeOf(client.mutate({ mutation }));
  await outcomeOf(watched.refetch());
  await jest.advanceTimersByTimeAsync(60_000);
  expect(watched.getCurrentResult().data).toEqual({ ok: true });
  subscription.unsubscribe();
});
