import { Stack } from '@chakra-ui/react';
import { ListOrdered } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePollEvery } from '../../shared/api/use-poll-every';
import { DataTable } from '../../shared/charts/data-table';
import { QueryResult } from '../../shared/feedback/query-result';
import { Topic } from '../../shared/layout/topic';
import { FailedJobs } from './failed-jobs';
import { MailState } from './mail-state';
import { ServerFigures } from './server-figures';
import { useMonitoringQuery } from './system.generated';

export function Monitoring(): ReactNode {
  const [isTestLeaving, setIsTestLeaving] = useState(false);
  const query = useMonitoringQuery(usePollEvery(isTestLeaving ? 1 : 15));
  const test = query.data?.monitoring.mail.lastTest;
  // After a first failure, the next attempt is minutes away.
  const isLeaving = test?.status === 'QUEUED' && !test.lastError;
  if (isLeaving !== isTestLeaving) setIsTestLeaving(isLeaving);

  return (
    <QueryResult query={query}>
      {({ monitoring }) => (
        <Stack gap="5">
          <ServerFigures monitoring={monitoring} />
          <FailedJobs />
          <Topic
            icon={ListOrdered}
            title="Files d’attente"
            lead="Le travail que le serveur fait en arrière-plan."
          >
            <DataTable
              title="Files d’attente"
              columns={['File', 'En attente', 'En cours', 'En échec']}
              rows={monitoring.queues.map(({ label, waiting, running, failed }) => [
                label,
                waiting,
                running,
                failed,
              ])}
            />
          </Topic>
          <MailState mail={monitoring.mail} />
        </Stack>
      )}
    </QueryResult>
  );
}
