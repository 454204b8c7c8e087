import type { ReactNode } from 'react';
import { FigureCards } from '../../shared/charts/figure-cards';
import { involvesMoney, moneyFigures } from '../../shared/charts/money-figures';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';
import { useEventRevenueQuery } from './event-stats.generated';

export function Revenue({ eventId }: { eventId: string }): ReactNode {
  const query = useEventRevenueQuery({ variables: { eventId } });
  // A free game has nothing to show, so it takes no room until then.
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.finances &&
        involvesMoney(event.finances) && (
          <Section
            title="Recettes"
            actions={
              <ButtonLink to={`/events/${eventId}/manage/payments`} variant="outline">
                Voir les paiements
              </ButtonLink>
            }
          >
            <FigureCards figures={moneyFigures(event.finances)} />
          </Section>
        )
      }
    </QueryResult>
  );
}
