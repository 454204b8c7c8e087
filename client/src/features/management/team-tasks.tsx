import { Icon, Stack } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Panel } from '../../shared/layout/panel';
import { TaskLink } from '../../shared/layout/task-link';
import { useTeamTasksQuery } from './team-tasks.generated';

const ALL_DONE = (
  <Panel flexDirection="row" alignItems="center" gap="3" textStyle="sm">
    <Icon as={Check} boxSize="5" flexShrink="0" color="green.fg" />
    Rien ne demande votre attention pour le moment.
  </Panel>
);

export function TeamTasks({ eventId }: { eventId: string }): ReactNode {
  const query = useTeamTasksQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ teamTasks }) =>
        teamTasks.length === 0 ? (
          ALL_DONE
        ) : (
          <Stack as="ol" gap="2">
            {teamTasks.map(({ label, path }, index) => (
              <li key={label}>
                <TaskLink to={path} mark={index + 1}>
                  {label}
                </TaskLink>
              </li>
            ))}
          </Stack>
        )
      }
    </QueryResult>
  );
}
