import type { ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { FigureCards } from '../../../shared/charts/figure-cards';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import type { Desk } from '../desk';
import { failedIn, figure } from '../summary/tally';
import { useMessageFiguresQuery } from './overview.generated';

export function Figures({ desk: { eventId, canManage } }: { desk: Desk }): ReactNode {
  const query = useMessageFiguresQuery({ variables: { eventId, canManage }, ...usePollEvery(15) });
  return (
    <QueryResult query={query}>
      {({ sent, waiting, communicationStats: stats }) => (
        <FigureCards
          figures={[
            figure('Messages envoyés', sent.total, 'depuis le début'),
            figure('Programmés', waiting.total, 'en attente de leur heure'),
            ...(stats
              ? [
                  figure(
                    'Lus dans l’application',
                    stats.tally.read,
                    `sur ${count(stats.tally.recipients, 'envoi')} en 30\u00a0jours`,
                  ),
                  figure('Échecs d’envoi', failedIn(stats.tally), 'en 30\u00a0jours'),
                ]
              : []),
          ]}
        />
      )}
    </QueryResult>
  );
}
