import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FigureCards } from '../../shared/charts/figure-cards';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { describeStats } from './describe-stats';
import { useEventStatsQuery } from './event-stats.generated';
import { RatingsChart } from './ratings-chart';
import { RegistrationsChart } from './registrations-chart';
import { Revenue } from './revenue';
import { StatsOverview } from './stats-overview';
import { StatusChart } from './status-chart';

export default function EventStats({ eventId }: { eventId: string }): ReactNode {
  const query = useEventStatsQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Section title="Analytiques de l’événement">
            <FigureCards figures={describeStats(event)} />
            <StatsOverview event={event} />
            <RegistrationsChart event={event} />
            <Grid
              templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))"
              gap="4"
              alignItems="start"
            >
              <StatusChart event={event} />
              <RatingsChart event={event} />
            </Grid>
            {event.viewerCan.manageMoney && <Revenue eventId={eventId} />}
          </Section>
        )
      }
    </QueryResult>
  );
}
