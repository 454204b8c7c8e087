import { useState, type ReactNode } from 'react';
import { Disclosure } from '../../shared/layout/disclosure';

/** Its content is neither fetched nor drawn until it is opened. */
export function LazyDetails({ children }: { children: ReactNode }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <Disclosure summary="Voir détails" onToggle={() => setWasOpened(true)}>
      {wasOpened && children}
    </Disclosure>
  );
}
