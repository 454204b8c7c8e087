import { Text } from '@chakra-ui/react';
import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import type { CommunicationStatus } from '../../../shared/api/schema.generated';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { Fact } from '../../../shared/layout/fact';
import { Section } from '../../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import type { Desk } from '../desk';
import { Audience } from '../summary/audience';
import { MessageCard } from '../summary/message-card';
import { Timing } from '../summary/timing';
import { PlannedActions } from './planned-actions';
import { usePlannedMessagesQuery, type PlannedMessageFragment } from './scheduled.generated';

function PlannedCard({ desk, message }: { desk: Desk; message: PlannedMessageFragment }): ReactNode {
  const { campaign, status } = message;
  return (
    <MessageCard message={message} showsStatus={status !== 'SCHEDULED' && status !== 'DRAFT'}>
      <Timing message={message} timeZone={desk.timeZone} />
      <Audience desk={desk} message={message} />
      {campaign && (
        <Fact icon={Layers}>
          Campagne {quote(campaign.name)}
          {campaign.isPaused && status === 'SCHEDULED' && (
            <strong>, en pause&nbsp;: il ne partira pas</strong>
          )}
        </Fact>
      )}
      <PlannedActions message={message} />
    </MessageCard>
  );
}

interface Props {
  desk: Desk;
  /** Names its page in the address. */
  name: string;
  title: string;
  statuses: CommunicationStatus[];
  /** Without it, an empty list does not show. */
  emptyText?: string;
}

export function PlannedList({ desk, name, title, statuses, emptyText }: Props): ReactNode {
  const paging = usePaging({ list: name, limit: 10 });
  const query = usePlannedMessagesQuery({
    variables: { eventId: desk.eventId, statuses, ...paging.variables },
    ...usePollEvery(30),
  });
  const total = (query.data ?? query.previousData)?.communications.total;
  if (!emptyText && !total && !query.error) return null;
  return (
    <Section title={title}>
      <QueryResult query={query}>
        {({ communications }) => (
          <ServerPagedList
            label={title}
            page={communications}
            paging={paging}
            empty={<Text color="fg.muted">{emptyText}</Text>}
          >
            {(message) => <PlannedCard desk={desk} message={message} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
