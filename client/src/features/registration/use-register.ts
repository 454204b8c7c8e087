import { useAction, type Action } from '../../shared/api/use-action';
import { useRegisterMutation, type RegisterMutationVariables } from './seat-changes.generated';
import { useGoPay } from './use-go-pay';
import { useRefreshPanel } from './use-refresh-panel';

export function useRegister(variables: RegisterMutationVariables, onCompleted: () => void): Action {
  const [register] = useRegisterMutation({ onCompleted });
  const refresh = useRefreshPanel(variables.eventId);
  const goPay = useGoPay();
  return useAction(() =>
    register({ variables }).then(
      ({ data }) => goPay(data?.register),
      (error: unknown) => {
        // A refusal often means that the last seat has just gone. It is the failure to show, not the refresh's.
        refresh().catch(() => undefined);
        throw error;
      },
    ),
  );
}
