import { useAction, type Action } from '../../../shared/api/use-action';
import { toast } from '../../../shared/feedback/toasts';
import { useRestoreEventMutation } from './trash.generated';

export function useRestore(id: string, onRestored: () => unknown): Action {
  const [restoreEvent] = useRestoreEventMutation({
    update: (cache) => cache.evict({ id: cache.identify({ __typename: 'DeletedEvent', id }) }),
  });
  return useAction(async () => {
    await restoreEvent({ variables: { id } });
    toast('Événement restauré');
    await onRestored();
  });
}
