import { useLocation, useNavigate } from 'react-router-dom';
import { PARTS } from './parts';
import type { MyRegistrationFragment } from './register-panel.generated';

/** A held seat has only minutes to be paid, so its holder is taken straight there. */
export function useGoPay(): (registration: MyRegistrationFragment | undefined) => void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  return (registration) => {
    if (registration?.pendingReason !== 'PAYMENT') return;
    const path = `/registrations/${registration.id}`;
    // On its own page, the payment appears above the button that had the focus.
    if (path === pathname) void navigate({ hash: PARTS.MONEY }, { replace: true });
    else void navigate(path);
  };
}
