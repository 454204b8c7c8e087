import { lazy, Suspense, useEffect, useEffectEvent, type ComponentProps, type ReactNode } from 'react';
import type { ConfirmDialog } from './confirm-dialog';

type Props = ComponentProps<typeof ConfirmDialog>;

function BrowserConfirm({ question, consequence, onConfirm, onClose, onRefuse = onClose }: Props): ReactNode {
  const ask = useEffectEvent(() => {
    if (confirm(`${question}\n${consequence}`)) {
      onConfirm();
      onClose();
    } else onRefuse();
  });
  useEffect(() => ask(), []);
  return null;
}

const Dialog = lazy(() =>
  import('./confirm-dialog').then(
    (loaded) => ({ default: loaded.ConfirmDialog }),
    () => ({ default: BrowserConfirm }),
  ),
);

/** For the entry chunk. With no network or after a new release, the browser's own dialog stands in. */
export function LazyConfirmDialog(props: Props): ReactNode {
  return (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}
