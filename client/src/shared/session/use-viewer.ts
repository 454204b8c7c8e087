import { isAdmin } from './is-admin';
import { useViewerQuery, type ViewerQuery } from './viewer.generated';

/** Who is looking, and at which site. Fetched once per user; undefined until then. */
export function useViewer(): ViewerQuery | undefined {
  return useViewerQuery({ fetchPolicy: 'cache-first' }).data;
}

export function useIsAdmin(): boolean {
  return isAdmin(useViewer()?.me?.roles);
}

/** Until the API answers, the name is the one that the server wrote in the page. */
export function useSiteName(): string {
  return (
    useViewer()?.site.name ??
    document.querySelector<HTMLMetaElement>('[property="og:site_name"]')?.content ??
    'Coulisses'
  );
}

/** Whether the viewer holds a platform permission, such as `users.read`. */
export function useMay(): (permission: string) => boolean {
  const permissions = useViewer()?.me?.permissions;
  return (permission) => permissions?.includes(permission) ?? false;
}
