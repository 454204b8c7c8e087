import { useApolloClient } from '@apollo/client/react';
import { Button, HStack, VisuallyHidden } from '@chakra-ui/react';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { toast } from '../../../shared/feedback/toasts';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { HEALTH_STATUSES } from './health-statuses';
import type { AiHealthQueryHookResult } from './health.generated';

export function HealthControls({ query }: { query: AiHealthQueryHookResult }): ReactNode {
  const client = useApolloClient();
  // Each query shows its own failure.
  const refresh = useAction(async () => {
    await client.refetchQueries({ include: 'active' });
    toast('Console actualisée');
  });
  const status = query.error ? 'ERROR' : query.data?.aiHealth.status;
  return (
    <HStack gap="3">
      <span role="status">
        {status && (
          <>
            <VisuallyHidden>État du système&nbsp;: </VisuallyHidden>
            <StatusBadge {...HEALTH_STATUSES[status]} />
          </>
        )}
      </span>
      <Button variant="outline" loading={refresh.isRunning} loadingText="Actualiser" onClick={refresh.run}>
        <RefreshCw /> Actualiser
      </Button>
    </HStack>
  );
}
