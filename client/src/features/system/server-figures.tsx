import type { ReactNode } from 'react';
import { FigureCards } from '../../shared/charts/figure-cards';
import { formatNumber } from '../../shared/format/numbers';
import { count } from '../../shared/format/text';
import type { MonitoringQuery } from './system.generated';

const formatMs = (ms: number | null): string => (ms === null ? '—' : `${formatNumber(ms)}\u00a0ms`);

function formatUptime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${seconds}\u00a0s`;
  if (hours === 0) return `${minutes}\u00a0min`;
  return hours < 24
    ? `${hours}\u00a0h ${minutes % 60}\u00a0min`
    : `${Math.floor(hours / 24)}\u00a0j ${hours % 24}\u00a0h`;
}

export function ServerFigures({ monitoring }: MonitoringQuery): ReactNode {
  const { uptimeSeconds, measuredRequests, failedRequests, medianMs, p95Ms, databaseMs } = monitoring;
  return (
    <FigureCards
      figures={[
        {
          label: 'En service depuis',
          value: formatUptime(uptimeSeconds),
          note: 'Dernier démarrage du serveur',
        },
        {
          label: 'Latence médiane',
          value: formatMs(medianMs),
          note: p95Ms === null ? 'Aucune requête mesurée' : `95\u00a0% des requêtes sous ${formatMs(p95Ms)}`,
        },
        {
          label: 'Erreurs inattendues',
          value: formatNumber(failedRequests),
          note: `Sur ${count(measuredRequests, 'requête récente', 'requêtes récentes')}`,
        },
        { label: 'Base de données', value: formatMs(databaseMs), note: 'Un aller-retour' },
      ]}
    />
  );
}
