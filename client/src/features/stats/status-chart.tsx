import type { ReactNode } from 'react';
import type { RegistrationStatus } from '../../shared/api/schema.generated';
import { ChartCard } from '../../shared/charts/chart-card';
import { CountBars } from './count-bars';
import type { StatsChartsFragment } from './event-stats.generated';

const LABELS: Record<RegistrationStatus, string> = {
  CONFIRMED: 'Confirmées',
  PENDING: 'En\u00a0attente',
  WAITING_LIST: 'Liste\u00a0d’attente',
  CANCELLED: 'Annulées',
};

export function StatusChart({ event }: { event: StatsChartsFragment }): ReactNode {
  const rows = (event.registrationsByStatus ?? []).map(({ status, count }): [string, number] => [
    LABELS[status],
    count,
  ]);
  return (
    <ChartCard
      title="Inscriptions par statut"
      columns={['Statut', 'Inscriptions']}
      rows={rows}
      emptyText="Personne ne s’est encore inscrit."
    >
      <CountBars rows={rows} />
    </ChartCard>
  );
}
