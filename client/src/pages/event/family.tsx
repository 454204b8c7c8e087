import { UserPlus } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { admitsChildren } from '../../features/registration/admits-children';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import type { EventScreenFragment } from './event-screen.generated';

const ChildRegistrations = lazy(() => import('../../features/registration/child-registrations'));
const RegisterChildDialog = lazy(() => import('./register-child-dialog'));

/** What a parent gets under their own panel. */
export default function Family({ event }: { event: EventScreenFragment }): ReactNode {
  const hasSome = event.childRegistrations.length > 0;
  return (
    <>
      <Suspense>{hasSome && <ChildRegistrations event={event} />}</Suspense>
      {admitsChildren(event) && (
        <DialogButton
          variant="ghost"
          dialog={(close) => (
            <Suspense>
              <RegisterChildDialog event={event} onClose={close} />
            </Suspense>
          )}
        >
          <UserPlus />
          {hasSome ? 'Inscrire un autre enfant' : 'Inscrire mon enfant'}
        </DialogButton>
      )}
    </>
  );
}
