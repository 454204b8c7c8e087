import type { ReactNode } from 'react';
import { ChartCard } from '../../shared/charts/chart-card';
import { count } from '../../shared/format/text';
import { ButtonLink } from '../../shared/layout/button-link';
import { CountBars } from './count-bars';
import type { StatsChartsFragment } from './event-stats.generated';

export function RatingsChart({ event }: { event: StatsChartsFragment }): ReactNode {
  const rows = [...(event.ratingsByScore ?? [])]
    .sort((one, other) => other.score - one.score)
    .map((row): [string, number] => [count(row.score, 'étoile'), row.count]);
  return (
    <ChartCard
      title="Répartition des notes"
      columns={['Note', 'Participants']}
      rows={rows}
      emptyText="Aucune note pour le moment. Les participants peuvent noter le jeu une fois qu’il est terminé."
      footer={
        <ButtonLink to={`/events/${event.id}/manage/reviews`} variant="outline">
          Lire les avis
        </ButtonLink>
      }
    >
      <CountBars rows={rows} />
    </ChartCard>
  );
}
