import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { count } from '../../../../shared/format/text';
import { Detail, Details } from '../../../../shared/layout/details';
import { Topic } from '../../../../shared/layout/topic';
import { formatMoment } from '../../format';
import type { HealthFragment } from '../health.generated';

const NOTICES = {
  HEALTHY: { status: 'success', title: 'Aucun problème détecté' },
  WARNING: { status: 'warning', title: 'Avertissements détectés dans le système IA' },
  ERROR: { status: 'error', title: 'Problèmes détectés dans le système IA' },
} as const;

function describeProvider({ providerCheckedAt, providerProblem }: HealthFragment): string {
  if (!providerCheckedAt) return 'Aucun. Il se choisit dans l’onglet Configuration.';
  return `${providerProblem ? 'En échec' : 'A répondu'} le ${formatMoment(providerCheckedAt)}.`;
}

export function SystemStatus({ health }: { health: HealthFragment }): ReactNode {
  const { status, issues, engine, activeTemplateCount, templateCount } = health;
  return (
    <Topic icon={Activity} title="État du système" lead="Vérifié toutes les 5&nbsp;minutes.">
      <Notice {...NOTICES[status]}>
        {issues.length > 0 && (
          <ul>
            {issues.map((issue) => (
              <li key={issue}>{issue}</li>
            ))}
          </ul>
        )}
      </Notice>
      <Details>
        <Detail label="Moteur">{engine.label}</Detail>
        <Detail label="Fournisseur">{describeProvider(health)}</Detail>
        <Detail label="Templates">
          {count(activeTemplateCount, 'actif')} sur {templateCount}
        </Detail>
      </Details>
    </Topic>
  );
}
