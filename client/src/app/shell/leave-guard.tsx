import { lazy, Suspense, type ReactNode } from 'react';
import { useBlocker, type BlockerFunction } from 'react-router-dom';
import { ABANDON_EDITS, unsavedForms } from '../../shared/forms/use-leave-warning';

const ConfirmDialog = lazy(async () => ({
  default: (await import('../../shared/dialogs/confirm-dialog')).ConfirmDialog,
}));

// A page's form outlives a change of tab or filter. A dialog hides the page, so any move is a way out.
const losesText: BlockerFunction = ({ currentLocation, nextLocation }) =>
  [...unsavedForms].some(({ isDialog }) => isDialog || currentLocation.pathname !== nextLocation.pathname);

export function LeaveGuard(): ReactNode {
  const blocker = useBlocker(losesText);
  if (blocker.state !== 'blocked') return null;
  return (
    <Suspense>
      <ConfirmDialog
        {...ABANDON_EDITS}
        onConfirm={() => blocker.proceed()}
        onClose={() => undefined}
        onRefuse={() => blocker.reset()}
      />
    </Suspense>
  );
}
