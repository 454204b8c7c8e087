import { gql, type ApolloCache } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useEffect, type ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { grant } from '../../test/grants';
import { renderInApp } from '../../test/render';
import { session } from '../shared/session/session';
import { SessionGate } from './session-gate';

const query = gql`
  query Secret {
    secret
  }
`;

let cache: ApolloCache;

function Editor(): ReactNode {
  const client = useApolloClient();
  useEffect(() => {
    cache = client.cache;
  }, [client]);
  return <input aria-label="Brouillon" />;
}

const whatRemains = () => ({
  draft: screen.getByLabelText<HTMLInputElement>('Brouillon').value,
  cached: cache.readQuery({ query }),
});
const EVERYTHING = { draft: 'Acte I', cached: { secret: 'Le duc ment' } };
const NOTHING = { draft: '', cached: null };

async function expire(): Promise<void> {
  act(() => void session.getToken('first'));
  await screen.findByRole('dialog', { name: 'Votre session a expiré' }, { timeout: 20_000 });
}

beforeEach(async () => {
  globalThis.fetch = jest.fn(async () => Response.json({ data: { refreshSession: null } }));
  session.adopt(grant('first'));
  renderInApp(
    <MemoryRouter>
      <SessionGate>
        <Editor />
      </SessionGate>
    </MemoryRouter>,
  );
  cache.writeQuery({ query, data: EVERYTHING.cached });
  await userEvent.type(screen.getByLabelText('Brouillon'), EVERYTHING.draft);
});

afterEach(() => act(() => session.adopt(null)));

test('signing out empties the cache and the screen', () => {
  act(() => session.adopt(null));
  expect(whatRemains()).toEqual(NOTHING);
});

test.each([
  ['the same user carries on', grant('second'), EVERYTHING],
  ['another user finds nothing', grant('second', 'bob'), NOTHING],
  ['giving up leaves nothing', null, NOTHING],
])(
  'once a session has expired, %s',
  async (_outcome, next, remains) => {
    await expire();
    expect(whatRemains()).toEqual(EVERYTHING);
    act(() => session.adopt(next));
    expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
    expect(whatRemains()).toEqual(remains);
  },
  30_000,
);
