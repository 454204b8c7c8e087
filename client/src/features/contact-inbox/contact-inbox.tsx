import { Stack, Text } from '@chakra-ui/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { count } from '../../shared/format/text';
import { FilterButtons } from '../../shared/lists/filter-buttons';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { useUrlChoice } from '../../shared/url/use-url-state';
import { useContactInboxQuery } from './contact-inbox.generated';
import { MessageCard } from './message-card';

const STATUSES = ['OPEN', 'ANSWERED', 'CLOSED'] as const;

const WORDING = {
  OPEN: { label: 'À traiter', none: 'Aucun message à traiter' },
  ANSWERED: { label: 'Répondus', none: 'Aucun message répondu' },
  CLOSED: { label: 'Clos', none: 'Aucun message clos' },
};

export function ContactInbox(): ReactNode {
  const [status, setStatus] = useUrlChoice('status', STATUSES);
  return (
    <Stack gap="4">
      <FilterButtons
        label="État"
        options={STATUSES.map((value) => ({ value, label: WORDING[value].label }))}
        value={status}
        onChange={setStatus}
      />
      {/* The key keeps one status's messages from standing in for another's while they load. */}
      <Messages key={status} status={status} />
    </Stack>
  );
}

function Messages({ status }: { status: (typeof STATUSES)[number] }): ReactNode {
  const paging = usePaging();
  return (
    <QueryResult query={useContactInboxQuery({ variables: { status, ...paging.variables } })}>
      {({ contactMessages: page }) => (
        <>
          <Text role="status" textStyle="sm" color="fg.muted" srOnly={page.total === 0}>
            {count(page.total, 'message')}
          </Text>
          <ServerPagedList
            label="Messages de contact"
            page={page}
            paging={paging}
            empty={<EmptyState icon={Inbox} title={WORDING[status].none} />}
          >
            {(message) => <MessageCard message={message} />}
          </ServerPagedList>
        </>
      )}
    </QueryResult>
  );
}
