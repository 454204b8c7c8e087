import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useIsAdmin, useViewer } from '../../shared/session/use-viewer';

const ALWAYS_OPEN = /^\/(auth|legal|privacy)(\/|$)/;

/** What to show instead of the page, during maintenance. */
export function useClosureNotice(): string | null | undefined {
  const notice = useViewer()?.site.maintenanceNotice;
  const isAdmin = useIsAdmin();
  const { pathname } = useLocation();
  // A page that was open before the maintenance began stays, with what was typed in it.
  const [openPath, setOpenPath] = useState<string>();
  if (notice === null && openPath !== pathname) setOpenPath(pathname);
  return isAdmin || openPath === pathname || ALWAYS_OPEN.test(pathname) ? null : notice;
}
