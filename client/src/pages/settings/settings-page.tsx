import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { useSettingsPageQuery } from './settings-page.generated';
import { SettingsTabs } from './settings-tabs';

export default function SettingsPage(): ReactNode {
  // The forms read their values once, so these must be fresh.
  const query = useSettingsPageQuery({ fetchPolicy: 'network-only' });
  return (
    <Page title="Paramètres" maxW="3xl">
      <QueryResult query={query}>{(data) => <SettingsTabs {...data} />}</QueryResult>
    </Page>
  );
}
