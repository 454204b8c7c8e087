import { Chart, useChart } from '@chakra-ui/charts';
import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { ChartCard } from '../../shared/charts/chart-card';
import { formatPlainDate, formatShortDate } from '../../shared/format/plain-date';
import type { StatsChartsFragment } from './event-stats.generated';

export function RegistrationsChart({ event }: { event: StatsChartsFragment }): ReactNode {
  const chart = useChart({
    data: (event.registrationsByDay ?? []).map((row) => ({
      ...row,
      time: Date.parse(row.day),
      label: formatPlainDate(row.day),
    })),
    series: [{ name: 'total', label: 'Inscrits' }],
  });
  const ink = String(chart.color('accent.fg'));
  return (
    <ChartCard
      title="Inscriptions au fil du temps"
      columns={['Jour', 'Nouvelles', 'Annulées', 'Total']}
      rows={chart.data.map((row) => [row.label, row.registered, row.cancelled, row.total])}
      emptyText="La courbe commencera à la première inscription. Partagez la page pour faire connaître le jeu."
    >
      <Chart.Root chart={chart} aspectRatio="auto" h="56">
        <AreaChart responsive data={chart.data} margin={{ top: 12, right: 12 }} accessibilityLayer={false}>
          <CartesianGrid vertical={false} stroke={String(chart.color('border'))} />
          <XAxis
            dataKey="time"
            type="number"
            domain={['dataMin', 'dataMax']}
            ticks={chart.data.map(({ time }) => time)}
            tickFormatter={formatShortDate}
            minTickGap={24}
            interval="preserveStartEnd"
            stroke={String(chart.color('border.emphasized'))}
          />
          <YAxis width="auto" allowDecimals={false} axisLine={false} tickLine={false} />
          <Tooltip isAnimationActive={false} content={<Chart.Tooltip hideIndicator nameKey="label" />} />
          <Area
            dataKey="total"
            type="stepAfter"
            stroke={ink}
            strokeWidth={2}
            fill={ink}
            fillOpacity={0.15}
            dot={{ r: 2, fillOpacity: 1 }}
            isAnimationActive={false}
          />
        </AreaChart>
      </Chart.Root>
    </ChartCard>
  );
}
