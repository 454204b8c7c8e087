import type { ReactNode } from 'react';
import { usePollEvery } from '../../shared/api/use-poll-every';
import { FigureCards } from '../../shared/charts/figure-cards';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatNumber } from '../../shared/format/numbers';
import { Section } from '../../shared/layout/section';
import { useAdminOverviewQuery } from './admin-overview.generated';
import { WaitingWork } from './waiting-work';

export function AdminOverview(): ReactNode {
  return (
    <QueryResult query={useAdminOverviewQuery(usePollEvery(60))}>
      {({ adminOverview: overview }) => (
        <>
          <WaitingWork overview={overview} />
          <Section title="Aperçu rapide">
            <FigureCards
              figures={[
                {
                  label: 'Utilisateurs',
                  value: formatNumber(overview.users),
                  note: 'Hors enfants et fiches non réclamées',
                },
                { label: 'Événements', value: formatNumber(overview.events), note: 'Passés et à venir' },
                {
                  label: 'Messages ce mois-ci',
                  value: formatNumber(overview.messagesThisMonth),
                  note: 'Communications envoyées',
                },
                {
                  label: 'Inscriptions ce mois-ci',
                  value: formatNumber(overview.registrationsThisMonth),
                  note: 'Aux événements, annulées comprises',
                },
              ]}
            />
          </Section>
        </>
      )}
    </QueryResult>
  );
}
