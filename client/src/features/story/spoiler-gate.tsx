import { useState, type ReactNode } from 'react';
import SpoilerWarning from './spoiler-warning';

interface Props {
  event: { secretsWouldSpoilViewer: boolean };
  children: ReactNode;
}

/** Asks an admin who plays in the event before it shows its secrets. */
export function SpoilerGate({ event, children }: Props): ReactNode {
  const [isAccepted, setIsAccepted] = useState(false);
  const mustAsk = event.secretsWouldSpoilViewer && !isAccepted;
  return mustAsk ? <SpoilerWarning onAccept={() => setIsAccepted(true)} /> : children;
}
