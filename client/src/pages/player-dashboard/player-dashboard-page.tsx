import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { describeFigures } from '../../features/dashboard/describe-figures';
import { Figures } from '../../features/dashboard/figures';
import { OverviewCards } from '../../features/dashboard/overview-cards';
import { Tasks } from '../../features/dashboard/tasks';
import { RecentActivity } from '../../features/inbox/notifications/recent-activity';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { Section } from '../../shared/layout/section';
import { usePlayerDashboardPageQuery } from './player-dashboard-page.generated';

export default function PlayerDashboardPage(): ReactNode {
  const query = usePlayerDashboardPageQuery();
  const email = query.data?.me?.email;
  return (
    <Page title="Espace Joueur" lead={email ? `Bienvenue, ${email}` : 'Bienvenue'}>
      <QueryResult query={query}>
        {({ playerDashboard }) => (
          <>
            <Figures figures={Object.values(describeFigures(playerDashboard))} />
            <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="8">
              <Section title="À faire">
                <Tasks {...playerDashboard} />
              </Section>
              <Section title="Activité récente">
                <RecentActivity />
              </Section>
            </Grid>
            <OverviewCards figures={playerDashboard} />
          </>
        )}
      </QueryResult>
    </Page>
  );
}
