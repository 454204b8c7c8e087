import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ChartCard } from '../../../shared/charts/chart-card';
import DayBars from '../../../shared/charts/day-bars';
import { FigureCards } from '../../../shared/charts/figure-cards';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatPlainDate } from '../../../shared/format/plain-date';
import { Section } from '../../../shared/layout/section';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { useUrlChoice } from '../../../shared/url/use-url-state';
import type { Desk } from '../desk';
import { useMessageAnalyticsQuery } from './analytics.generated';
import { MessageScores } from './message-scores';
import { figuresOf } from './period-figures';

const PERIODS = [
  { value: '7', label: '7\u00a0jours' },
  { value: '30', label: '30\u00a0jours' },
  { value: '90', label: '90\u00a0jours' },
  { value: '365', label: '1\u00a0an' },
];

export default function Analytics({ desk: { eventId } }: { desk: Desk }): ReactNode {
  const [period, setPeriod] = useUrlChoice<string>('days', ['30', ...PERIODS.map(({ value }) => value)]);
  const query = useMessageAnalyticsQuery({ variables: { eventId, days: Number(period) } });
  return (
    <Stack gap="8">
      <Section title="Sur la période">
        <FilterButtons label="Période" options={PERIODS} value={period} onChange={setPeriod} />
        <QueryResult query={query}>
          {({ communicationStats: stats }) => (
            <>
              <FigureCards figures={figuresOf(stats)} />
              <ChartCard
                title="Destinataires par jour"
                columns={['Jour', 'Destinataires', 'Lus dans l’application']}
                rows={stats.days
                  .filter(({ recipients }) => recipients > 0)
                  .map(({ day, recipients, read }) => [formatPlainDate(day), recipients, read])}
                emptyText="Aucun message n’est parti sur cette période."
              >
                <DayBars days={stats.days.map(({ day, recipients }) => ({ day, count: recipients }))} />
              </ChartCard>
            </>
          )}
        </QueryResult>
        <Text textStyle="sm" color="fg.muted">
          Les e-mails ne contiennent aucun pixel de suivi&nbsp;: une personne qui ne lit que ses e-mails ne
          compte pas dans les lectures.
        </Text>
      </Section>
      <MessageScores eventId={eventId} />
    </Stack>
  );
}
