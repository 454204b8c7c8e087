import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useUrlParameters } from '../../../shared/url/use-url-state';

const PARAMETER = 'character';
const FROM_LIST = 'from-list';

/** Gives the link that opens a character's sheet over the screen. */
export function useRoleLink(): (id: string) => { to: string; state: string } {
  const [params] = useSearchParams();
  return (id) => {
    const next = new URLSearchParams(params);
    next.set(PARAMETER, id);
    return { to: `?${next.toString()}`, state: FROM_LIST };
  };
}

/** The id of the character whose sheet is open, and the way back. */
export function useOpenedRole(): [string | null, () => void] {
  const [params, update] = useUrlParameters();
  const isFromList = useLocation().state === FROM_LIST;
  const navigate = useNavigate();
  // Going back returns to the same place in the list. A pasted link has nothing behind it.
  const close = (): void => (isFromList ? void navigate(-1) : update({ [PARAMETER]: '' }, { replace: true }));
  return [params.get(PARAMETER), close];
}
