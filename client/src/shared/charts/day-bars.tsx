import { Chart, useChart } from '@chakra-ui/charts';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis } from 'recharts';
import { formatShortDate } from '../format/plain-date';

export default function DayBars({ days }: { days: { day: string; count: number }[] }): ReactNode {
  const chart = useChart({ data: days });
  return (
    <Chart.Root chart={chart} aspectRatio="auto" h="56">
      <BarChart responsive data={chart.data} margin={{ top: 12, right: 12 }} accessibilityLayer={false}>
        <CartesianGrid vertical={false} stroke={String(chart.color('border'))} />
        <XAxis
          dataKey="day"
          tickFormatter={formatShortDate}
          minTickGap={24}
          interval="equidistantPreserveEnd"
          stroke={String(chart.color('border.emphasized'))}
        />
        <YAxis width="auto" allowDecimals={false} axisLine={false} tickLine={false} />
        <Bar
          dataKey="count"
          maxBarSize={32}
          fill={String(chart.color('accent.fg'))}
          isAnimationActive={false}
        />
      </BarChart>
    </Chart.Root>
  );
}
