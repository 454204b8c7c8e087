import { useApolloClient } from '@apollo/client/react';
import { outdateStory } from '../../../shared/api/outdate-story';
import { useRefresh } from '../use-refresh';
import type { Shown } from './shown';

/** Runs a mutation that changes who plays whom. No screen may then open on the former cast. */
export function useCastChange({ eventId, result }: Shown): (change: Promise<unknown>) => Promise<unknown> {
  const { cache } = useApolloClient();
  const refresh = useRefresh();

  function forgetCast(): void {
    outdateStory(cache, eventId);
    // A registration is also read by its own id.
    for (const { player } of result.places) {
      const id = cache.identify({ __typename: 'Registration', id: player.id });
      for (const fieldName of ['characters', 'sheets']) cache.evict({ id, fieldName, broadcast: false });
    }
  }

  return (change) => change.then(forgetCast).finally(refresh);
}
