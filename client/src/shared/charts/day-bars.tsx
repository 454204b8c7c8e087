import { Chart, useChart } from '@chakra-ui/charts';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis } from 'recharts';
import { formatShortDate } from '../format/plain-date';

interface Props {
  days: { day: string; count: number }[];
  /** For bars that stand for more than a day. */
  formatDay?: (day: string) => string;
}

export default function DayBars({ days, formatDay = formatShortDate }: Props): ReactNode {
  const chart = useChart({ data: days });
  return (
    <Chart.Root chart={chart} aspectRatio="auto" h="56">
      <BarChart responsive data={chart.data} margin={{ top: 12, right: 12 }} accessibilityLayer={false}>
        <CartesianGrid vertical={false} stroke={String(chart.color('border'))} />
        <XAxis
          dataKey="day"
          tickFormatter={formatDay}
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
