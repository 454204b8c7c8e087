import { useViewerQuery, type ViewerQuery } from './viewer.generated';

/** Who is looking, and at which site. Fetched once per user; undefined until then. */
export function useViewer(): ViewerQuery | undefined {
  return useViewerQuery({ fetchPolicy: 'cache-first' }).data;
}

/** Whether the viewer holds a platform permission, such as `users.read`. */
export function useMay(): (permission: string) => boolean {
  const permissions = useViewer()?.me?.permissions;
  return (permission) => permissions?.includes(permission) ?? false;
}
