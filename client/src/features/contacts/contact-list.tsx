import type { ReactNode } from 'react';
import type { ContactState } from '../../shared/api/schema.generated';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../shared/lists/server-paged-list';
import { useContactListQuery } from './contacts.generated';
import { PersonCard } from './person-card';

interface Props {
  state: ContactState;
  title: string;
  /** Without it, the section is left out until it has someone to show, or a failure. */
  empty?: ReactNode;
}

export function ContactList({ state, title, empty }: Props): ReactNode {
  const paging = usePaging({ list: state.toLowerCase() });
  const query = useContactListQuery({ variables: { state, ...paging.variables } });
  const total = (query.data ?? query.previousData)?.contacts.total;
  if (!total && !empty && !query.error) return null;
  return (
    <Section title={total ? `${title} (${total})` : title}>
      <QueryResult query={query}>
        {({ contacts }) => (
          <ServerPagedList label={title} page={contacts} paging={paging} empty={empty}>
            {(person) => <PersonCard person={person} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
