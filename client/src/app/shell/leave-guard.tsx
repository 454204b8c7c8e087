import type { ReactNode } from 'react';
import { useBlocker, type BlockerFunction } from 'react-router-dom';
import { LazyConfirmDialog } from '../../shared/dialogs/lazy-confirm-dialog';
import { ABANDON_EDITS, unsavedForms } from '../../shared/forms/use-leave-warning';

// A page's form outlives a change of tab or filter. A dialog hides the page, so any move is a way out.
const losesText: BlockerFunction = ({ currentLocation, nextLocation }) =>
  [...unsavedForms].some(({ isDialog }) => isDialog || currentLocation.pathname !== nextLocation.pathname);

export function LeaveGuard(): ReactNode {
  const blocker = useBlocker(losesText);
  if (blocker.state !== 'blocked') return null;
  return (
    <LazyConfirmDialog
      {...ABANDON_EDITS}
      onConfirm={() => blocker.proceed()}
      onClose={() => undefined}
      onRefuse={() => blocker.reset()}
    />
  );
}
