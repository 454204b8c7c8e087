import { Chart, useChart } from '@chakra-ui/charts';
import type { ReactNode } from 'react';
import { Bar, BarChart, XAxis, YAxis } from 'recharts';

const BARE = { axisLine: false, tickLine: false };

/** One bar per row, lying down so that its label has room on a phone. */
export function CountBars({ rows }: { rows: [label: string, count: number][] }): ReactNode {
  const chart = useChart({ data: rows.map(([label, count]) => ({ label, count })) });
  return (
    <Chart.Root chart={chart} aspectRatio="auto" h="44">
      <BarChart responsive data={chart.data} layout="vertical" accessibilityLayer={false}>
        <XAxis type="number" domain={[0, 'dataMax']} hide />
        <YAxis {...BARE} type="category" dataKey="label" width="auto" interval={0} />
        <YAxis
          {...BARE}
          yAxisId="counts"
          orientation="right"
          type="category"
          dataKey="label"
          width={40}
          interval={0}
          tickFormatter={(_, index) => String(rows[index]?.[1])}
        />
        <Bar
          dataKey="count"
          barSize={18}
          radius={4}
          fill={String(chart.color('accent.fg'))}
          isAnimationActive={false}
        />
      </BarChart>
    </Chart.Root>
  );
}
