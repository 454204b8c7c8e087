import { lazy, Suspense, type ReactNode } from 'react';
import { useQueryString } from '../../../shared/url/use-url-state';
import type { Desk } from '../desk';

const RecordDialog = lazy(() => import('./record-dialog'));

/** The message named by `?record=`, over whichever tab is open. Its own filters start with `record-`. */
export function OpenRecord({ desk }: { desk: Desk }): ReactNode {
  const [params, setParams] = useQueryString();
  const id = params.get('record');
  const close = (): void =>
    setParams(new URLSearchParams([...params].filter(([name]) => !name.startsWith('record'))));
  return <Suspense>{id && <RecordDialog key={id} id={id} desk={desk} onClose={close} />}</Suspense>;
}
