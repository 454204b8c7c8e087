import { Text } from '@chakra-ui/react';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuditFilter } from '../../shared/api/schema.generated';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { count } from '../../shared/format/text';
import { ServerPagedList, type Paging } from '../../shared/lists/server-paged-list';
import { EntryRow } from './entry-row';
import { useAuditJournalQuery } from './journal.generated';

interface Props {
  label: string;
  filter: AuditFilter;
  paging: Paging;
  emptyTitle: string;
}

export function EntryList({ label, filter, paging, emptyTitle }: Props): ReactNode {
  return (
    <QueryResult of="du journal" query={useAuditJournalQuery({ variables: { filter, ...paging.variables } })}>
      {({ auditEntries }) => (
        <>
          {auditEntries.total > 0 && (
            <Text role="status" textStyle="sm" color="fg.muted">
              {count(auditEntries.total, 'action')}
            </Text>
          )}
          <ServerPagedList
            label={label}
            page={auditEntries}
            paging={paging}
            empty={<EmptyState icon={ScrollText} title={emptyTitle} />}
          >
            {(entry) => <EntryRow entry={entry} />}
          </ServerPagedList>
        </>
      )}
    </QueryResult>
  );
}
