import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { AccountRow } from './account-row';
import { FILTERS } from './filters';
import { RefundAll } from './refund-all';
import { WithAccounts } from './with-accounts';

/** What is owed, and to whom. */
export default function OwedAccounts({ eventId }: { eventId: string }): ReactNode {
  return (
    <WithAccounts eventId={eventId}>
      {(accounts) => (
        <Section title="Qui rembourser" actions={<RefundAll eventId={eventId} accounts={accounts} />}>
          <PagedList
            label="Personnes à rembourser"
            items={accounts.filter(FILTERS.owed.keeps)}
            pageSize={10}
            pageName="owed"
            empty={<Notice status="success" title="Il ne reste personne à rembourser." />}
          >
            {(account) => <AccountRow eventId={eventId} account={account} />}
          </PagedList>
        </Section>
      )}
    </WithAccounts>
  );
}
