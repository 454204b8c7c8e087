import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { SiteForm } from './site-form';
import { useSiteSettingsQuery } from './site-settings.generated';
import { SiteSummary } from './site-summary';

export function SiteSettings({ canEdit }: { canEdit: boolean }): ReactNode {
  // The form reads its values once, so they must be fresh.
  const query = useSiteSettingsQuery({ fetchPolicy: 'network-only' });
  return (
    <QueryResult query={query}>
      {({ site }) => (canEdit ? <SiteForm site={site} /> : <SiteSummary site={site} />)}
    </QueryResult>
  );
}
