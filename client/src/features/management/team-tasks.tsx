import { Circle, Icon, Stack, Text } from '@chakra-ui/react';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { LinkRow } from '../../shared/layout/link-row';
import { Panel } from '../../shared/layout/panel';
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
                <LinkRow to={path}>
                  <Circle
                    aria-hidden
                    size="8"
                    bg="accent.solid"
                    color="accent.contrast"
                    fontWeight="semibold"
                  >
                    {index + 1}
                  </Circle>
                  <Text flex="1" minW="0" textStyle="sm" fontWeight="medium">
                    {label}
                  </Text>
                  <Icon as={ChevronRight} color="fg.muted" flexShrink="0" />
                </LinkRow>
              </li>
            ))}
          </Stack>
        )
      }
    </QueryResult>
  );
}
