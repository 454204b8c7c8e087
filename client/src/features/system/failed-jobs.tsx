import { Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../shared/api/use-poll-every';
import { QueryResult } from '../../shared/feedback/query-result';
import { Topic } from '../../shared/layout/topic';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { FailedJob } from './failed-job';
import { useFailedJobsQuery } from './system.generated';

export function FailedJobs(): ReactNode {
  const paging = usePaging({ list: 'jobs', limit: 5 });
  const query = useFailedJobsQuery({ variables: paging.variables, ...usePollEvery(15) });
  return (
    <Topic
      icon={TriangleAlert}
      title="Tâches en échec"
      lead="Le serveur réessaie plusieurs fois. Ensuite, il garde la tâche 30&nbsp;jours."
    >
      <QueryResult query={query}>
        {({ failedJobs }) => (
          <ServerPagedList
            label="Tâches en échec"
            page={failedJobs}
            paging={paging}
            empty={<Text>Aucune tâche en échec.</Text>}
          >
            {(job) => <FailedJob job={job} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Topic>
  );
}
