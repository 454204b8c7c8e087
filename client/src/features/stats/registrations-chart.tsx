import { Chart, useChart } from '@chakra-ui/charts';
import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatPlainDate } from '../../shared/format/plain-date';
import { ChartCard } from './chart-card';
import type { StatsChartsFragment } from './event-stats.generated';

// A plain date is read as midnight UTC, and must not slip to the day before.
const shortDay = new Intl.DateTimeFormat('fr-FR', { day: 'numeric', month: 'short', timeZone: 'UTC' });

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
            tickFormatter={(time: number) => shortDay.format(time)}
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
