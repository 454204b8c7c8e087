import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state';
import { useMay } from '../session/use-viewer';

/** Spares an admin whose permission is off a screen of refusals. */
export function RequirePermission({ name, children }: { name: string; children: ReactNode }): ReactNode {
  if (useMay()(name)) return children;
  return (
    <EmptyState icon={Lock} title="Il vous manque une permission">
      Un super administrateur peut vous donner «&nbsp;{name}&nbsp;».
    </EmptyState>
  );
}
