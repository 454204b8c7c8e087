import type { ReactNode } from 'react';
import { Section } from '../../shared/layout/section';
import { usePaging } from '../../shared/lists/server-paged-list';
import { EntryList } from './entry-list';

/** What a person did, and what was done to them. */
export function PersonHistory({ userId }: { userId: string }): ReactNode {
  const paging = usePaging({ list: 'history', limit: 10 });
  return (
    <Section title="Historique">
      <EntryList
        label="Historique"
        filter={{ personId: userId }}
        paging={paging}
        emptyTitle="Aucune action au journal"
      />
    </Section>
  );
}
