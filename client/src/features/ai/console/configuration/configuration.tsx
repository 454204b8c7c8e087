import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { useAiSettingsQuery } from './configuration.generated';
import { SettingsForm } from './settings-form';

export default function Configuration(): ReactNode {
  // The form starts from the first values that it is given, so they must be fresh.
  const query = useAiSettingsQuery({ fetchPolicy: 'network-only' });
  return <QueryResult query={query}>{({ aiSettings }) => <SettingsForm latest={aiSettings} />}</QueryResult>;
}
