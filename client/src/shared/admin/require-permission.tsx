import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state';
import { useMay } from '../session/use-viewer';

export function MissingPermission({ name }: { name: string }): ReactNode {
  const description = `Un super administrateur peut vous donner «\u00a0${name}\u00a0».`;
  return <EmptyState icon={Lock} title="Il vous manque une permission" description={description} />;
}

/** Spares an admin whose permission is off a screen of refusals. */
export function RequirePermission({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return useMay()(name) ? children : <MissingPermission name={name} />;
}
