import { History } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QUIET } from '../../../shared/layout/quiet-button';
import type { HistoryProps } from './history-dialog';

const HistoryDialog = lazy(() => import('./history-dialog'));

export function HistoryButton(props: HistoryProps): ReactNode {
  return (
    <DialogButton
      {...QUIET}
      dialog={(close) => (
        <Suspense>
          <HistoryDialog {...props} onClose={close} />
        </Suspense>
      )}
    >
      <History />
      Historique
    </DialogButton>
  );
}
