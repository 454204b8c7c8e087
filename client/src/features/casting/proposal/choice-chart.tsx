import type { ReactNode } from 'react';
import { ChartCard } from '../../../shared/charts/chart-card';
import type { TableData } from '../../../shared/charts/data-table';
import { RowBars } from '../../../shared/charts/row-bars';
import { choiceName, NO_CHARACTER } from '../wording';
import type { CastFiguresFragment, CastOutcomeFragment } from './proposal.generated';

type Line = [label: string, read: (score: CastFiguresFragment) => number];

const RANKS_APART = 5;

const LINES: Line[] = [
  ...Array.from({ length: RANKS_APART }, (_, index): Line => [
    choiceName(index + 1),
    ({ ranks }) => ranks[index]?.count ?? 0,
  ]),
  ['Choix suivants', ({ ranks }) => ranks.slice(RANKS_APART).reduce((sum, { count }) => sum + count, 0)],
  ['Hors de ses choix', ({ unranked }) => unranked],
  ['Sans classement', ({ withoutChoices }) => withoutChoices],
  [NO_CHARACTER, ({ leftOut }) => leftOut],
];

export function ChoiceChart({ result }: { result: CastOutcomeFragment }): ReactNode {
  const { score, previousScore, previousNumber } = result;
  const scores = previousScore ? [score, previousScore] : [score];
  const rows: TableData['rows'] = LINES.filter(([, read], index) => index < 2 || scores.some(read)).map(
    ([label, read]) => [label, ...scores.map(read)],
  );
  const series = previousScore ? ['Celle-ci', `Nº\u00a0${previousNumber}`] : ['Personnes'];
  return (
    <ChartCard
      title="Choix obtenus"
      columns={['Choix', ...series]}
      rows={rows}
      emptyText="Cette proposition ne concerne plus personne."
    >
      <RowBars series={series} rows={rows} />
    </ChartCard>
  );
}
