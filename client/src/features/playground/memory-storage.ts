import type { ApolloClient } from '@apollo/client';
import type { GraphiQLProps } from 'graphiql';

type Storage = NonNullable<GraphiQLProps['storage']>;

const storages = new WeakMap<ApolloClient, Storage>();

function createStorage(): Storage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
    get length() {
      return items.size;
    },
  };
}

/**
 * Variables may hold a password, so GraphiQL's tabs stay in memory. Tied to the user's API client, they
 * outlast a visit to another page, and end with the session.
 */
export function storageOf(client: ApolloClient): Storage {
  const storage = storages.get(client) ?? createStorage();
  storages.set(client, storage);
  return storage;
}
