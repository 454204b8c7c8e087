import { Box, Grid, Heading, Text } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { ChartCard } from '../../../../shared/charts/chart-card';
import { DataTable, type TableData } from '../../../../shared/charts/data-table';
import { FigureCards } from '../../../../shared/charts/figure-cards';
import { formatNumber } from '../../../../shared/format/numbers';
import { formatPlainDate } from '../../../../shared/format/plain-date';
import { count } from '../../../../shared/format/text';
import { Panel } from '../../../../shared/layout/panel';
import { formatTokens } from '../../format';
import { describeErrorRate, describeMeanTime } from '../describe-figures';
import type { AiAnalyticsQuery, FigureGroupFragment } from './analytics.generated';

const DayBars = lazy(() => import('../../../../shared/charts/day-bars'));

const COLUMNS = ['Total', 'Échecs', 'Crédits'];

const toRows = (groups: FigureGroupFragment[]): TableData['rows'] =>
  groups.map(({ label, figures }) => [label, figures.generations, figures.failures, figures.credits]);

function Breakdown(table: TableData): ReactNode {
  return (
    <Panel gap="2">
      <Heading as="h3" size="md">
        {table.title}
      </Heading>
      {table.rows.length > 0 ? (
        <DataTable {...table} />
      ) : (
        <Text textStyle="sm" color="fg.muted">
          Rien à signaler sur cette période.
        </Text>
      )}
    </Panel>
  );
}

export function Report({
  total,
  userCount,
  byDay,
  byTask,
  byEngine,
  byFailure,
}: AiAnalyticsQuery['aiAnalytics']): ReactNode {
  const hasTokens = total.inputTokens + total.outputTokens > 0;
  return (
    <>
      <FigureCards
        figures={[
          {
            label: 'Générations',
            value: formatNumber(total.generations),
            note: `par ${count(userCount, 'personne')}`,
          },
          {
            label: 'Crédits utilisés',
            value: formatNumber(total.credits),
            note: (hasTokens && formatTokens(total)) || 'Aucun token compté.',
          },
          describeErrorRate(total, 'sur la période'),
          describeMeanTime(total, 'sur la période'),
        ]}
      />
      <ChartCard
        title="Générations par jour"
        columns={['Jour', ...COLUMNS]}
        rows={toRows(byDay)
          .filter(([, generations]) => generations)
          .map(([day, ...figures]) => [formatPlainDate(day), ...figures])}
        emptyText="Aucune génération sur cette période."
      >
        <Suspense fallback={<Box h="56" aria-busy />}>
          <DayBars days={byDay.map(({ label, figures }) => ({ day: label, count: figures.generations }))} />
        </Suspense>
      </ChartCard>
      <Grid templateColumns="repeat(auto-fit, minmax(min(22rem, 100%), 1fr))" gap="4" alignItems="start">
        <Breakdown title="Par tâche" columns={['Tâche', ...COLUMNS]} rows={toRows(byTask)} />
        <Grid gap="4">
          <Breakdown title="Par moteur" columns={['Moteur', ...COLUMNS]} rows={toRows(byEngine)} />
          <Breakdown
            title="Par cause d’échec"
            columns={['Cause', 'Échecs']}
            rows={byFailure.map(({ label, figures }) => [label, figures.generations])}
          />
        </Grid>
      </Grid>
    </>
  );
}
