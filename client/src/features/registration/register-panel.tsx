import { lazy, Suspense, useCallback, useRef, useState, type ReactNode } from 'react';
import { LoadingState } from '../../shared/feedback/loading-state';
import { Panel } from '../../shared/layout/panel';
import { ClosureNotice } from './closure-notice';
import { JoinEvent } from './join-event';
import type { RegisterPanelFragment } from './register-panel.generated';

// It brings the dialogs' code, which someone who follows a shared link can do without.
const OwnRegistration = lazy(() => import('./own-registration'));

export function RegisterPanel({ event }: { event: RegisterPanelFragment }): ReactNode {
  const registration = event.myRegistration;
  const isClosed = event.availability === 'CLOSED';
  const panel = useRef<HTMLDivElement>(null);
  const [hasJoined, setHasJoined] = useState(false);
  // The answer is not as tall as the form that it replaces, and could be left above the screen.
  const reveal = useCallback(() => panel.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <Panel
      ref={panel}
      as="section"
      aria-label="Inscription"
      aria-live="polite"
      gap="3"
      borderTopWidth="3px"
      borderTopColor="accent.solid"
    >
      {isClosed && <ClosureNotice event={event} />}
      {!isClosed && !registration && <JoinEvent event={event} onJoined={() => setHasJoined(true)} />}
      <Suspense fallback={<LoadingState />}>
        {registration && (
          <OwnRegistration
            event={event}
            registration={registration}
            onShown={hasJoined ? reveal : undefined}
          />
        )}
      </Suspense>
    </Panel>
  );
}
