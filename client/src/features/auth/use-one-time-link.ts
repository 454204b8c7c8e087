import { useNavigate, useSearchParams } from 'react-router-dom';
import { toast } from '../../shared/feedback/toasts';
import { useReturnTo } from '../../shared/session/return-to';
import { session } from '../../shared/session/session';
import type { GrantFragment } from '../../shared/session/session.generated';

interface OneTimeLink {
  token: string;
  /** Signs in, and leaves the used link out of the browser's history. */
  enter: (grant: GrantFragment, welcome: string) => void;
}

export function useOneTimeLink(): OneTimeLink {
  const [params] = useSearchParams();
  const returnTo = useReturnTo();
  const navigate = useNavigate();
  return {
    token: params.get('token') ?? '',
    enter(grant, welcome) {
      session.adopt(grant);
      void navigate(returnTo, { replace: true });
      toast(welcome);
    },
  };
}
