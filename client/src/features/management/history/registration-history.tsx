import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatDayAndTime } from '../../../shared/format/dates';
import { deviceTimeZone } from '../../../shared/format/time-zones';
import { Section } from '../../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { ChangeCard } from './change-card';
import { useRegistrationHistoryQuery } from './registration-history.generated';

interface Props {
  eventId: string;
  registrationId: string;
  createdAt: string;
}

export function RegistrationHistory({ createdAt, ...ids }: Props): ReactNode {
  const paging = usePaging({ limit: 10 });
  const query = useRegistrationHistoryQuery({ variables: { ...ids, ...paging.variables } });
  return (
    <Section title="Historique">
      <QueryResult query={query}>
        {(data) => (
          <ServerPagedList label="Historique" page={data.eventHistory} paging={paging}>
            {(change) => <ChangeCard change={change} />}
          </ServerPagedList>
        )}
      </QueryResult>
      <Text textStyle="sm" color="fg.muted">
        Inscription créée le {formatDayAndTime(createdAt, deviceTimeZone())}.
      </Text>
    </Section>
  );
}
