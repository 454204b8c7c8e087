import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { describeFigures, describeRoleCount } from '../../features/dashboard/describe-figures';
import { Figures } from '../../features/dashboard/figures';
import { PlayedEvents } from '../../features/ratings/played-events';
import { RatingPrompt } from '../../features/ratings/rating-prompt';
import { MyRoles } from '../../features/sheets/my-roles';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { Section } from '../../shared/layout/section';
import { NextEvents } from './next-events';
import { usePlayerEventsPageQuery } from './player-events-page.generated';
import { Recommendations } from './recommendations';

const reveal = (section: HTMLElement | null): void => section?.scrollIntoView();

export default function PlayerEventsPage(): ReactNode {
  const { hash } = useLocation();
  const query = usePlayerEventsPageQuery();
  return (
    <Page
      title="Mes Événements Joueur"
      lead="Votre saison de joueur&nbsp;: prochains jeux, personnages et souvenirs."
    >
      <QueryResult query={query}>
        {({ playerDashboard, myRoles }) => {
          const { upcoming, past, rating } = describeFigures(playerDashboard);
          return (
            <>
              <RatingPrompt />
              <Figures figures={[upcoming, past, describeRoleCount(myRoles.total), rating]} />
              <NextEvents />
              <Section title="Mes personnages">
                <MyRoles limit={3} />
              </Section>
              <div ref={hash === '#historique' ? reveal : undefined}>
                <Section title="Historique">
                  <PlayedEvents />
                </Section>
              </div>
              <Recommendations events={playerDashboard.recommendations} />
            </>
          );
        }}
      </QueryResult>
    </Page>
  );
}
