import { useApolloClient } from '@apollo/client/react';

const LISTS = ['communications', 'campaigns', 'communicationStats'];

/** Reads again the lists that a message enters or leaves. Each shows its own failure. */
export function useRefreshMessages(): () => void {
  const client = useApolloClient();
  return () =>
    void client
      .refetchQueries({
        updateCache: (cache) =>
          cache.modify({
            fields: Object.fromEntries(LISTS.map((name) => [name, (_, { INVALIDATE }) => INVALIDATE])),
          }),
      })
      .catch(() => undefined);
}
