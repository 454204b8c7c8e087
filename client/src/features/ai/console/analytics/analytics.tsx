import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../../shared/feedback/empty-state';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { Section } from '../../../../shared/layout/section';
import { FilterButtons } from '../../../../shared/lists/filter-buttons';
import { useUrlChoice } from '../../../../shared/url/use-url-state';
import { useAiAnalyticsQuery } from './analytics.generated';
import { Report } from './report';

const PERIODS = [
  { value: '7', label: '7\u00a0jours' },
  { value: '30', label: '30\u00a0jours' },
  { value: '90', label: '90\u00a0jours' },
  { value: '365', label: '1\u00a0an' },
];

export default function Analytics(): ReactNode {
  const [days, setDays] = useUrlChoice<string>('days', ['30', ...PERIODS.map(({ value }) => value)]);
  const query = useAiAnalyticsQuery({ variables: { days: Number(days) } });
  return (
    <Section
      title="Utilisation"
      actions={<FilterButtons label="Période" options={PERIODS} value={days} onChange={setDays} />}
    >
      <QueryResult query={query}>
        {({ aiAnalytics }) =>
          aiAnalytics.total.generations > 0 ? (
            <Report {...aiAnalytics} />
          ) : (
            <EmptyState
              icon={ChartColumn}
              title="Aucune génération sur cette période"
              description="Choisissez une période plus longue, ou lancez une génération depuis l’onglet Tests."
            />
          )
        }
      </QueryResult>
    </Section>
  );
}
