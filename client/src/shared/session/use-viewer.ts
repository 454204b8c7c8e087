import { useViewerQuery, type ViewerQuery } from './viewer.generated';

/** Who is looking, and at which site. Fetched once per user; undefined until then. */
export function useViewer(): ViewerQuery | undefined {
  return useViewerQuery({ fetchPolicy: 'cache-first' }).data;
}
