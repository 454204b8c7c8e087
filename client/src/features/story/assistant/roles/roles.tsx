import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { ProposalsLink } from '../ask/proposals-link';
import { OpenProposals } from '../review/open-proposals';
import { CastSize } from './cast-size';
import { IdleCharacters } from './idle-characters';
import { Repairs } from './repairs';
import { useRolesQuery } from './roles.generated';

export function Roles({ eventId }: { eventId: string }): ReactNode {
  const query = useRolesQuery({ variables: { eventId } });
  return (
    <Stack gap="8" pt="3">
      <OpenProposals eventId={eventId} />
      <QueryResult query={query}>
        {({ event, storyFindings }) =>
          event && (
            <>
              <CastSize event={event} />
              <Repairs eventId={eventId} findings={storyFindings} />
              {event.characters.length > 0 && <IdleCharacters event={event} />}
            </>
          )
        }
      </QueryResult>
      <Box>
        <ProposalsLink eventId={eventId} />
      </Box>
    </Stack>
  );
}
