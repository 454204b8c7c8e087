import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { count } from '../../../shared/format/text';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { PagedList } from '../../../shared/lists/paged-list';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlChoice, useUrlParameters, useUrlSearch } from '../../../shared/url/use-url-state';
import type { Account } from '../team/account';
import { AccountRow } from './account-row';
import { FILTERS, SHOWN } from './filters';
import { findAccounts } from './find-accounts';
import { RefundAll } from './refund-all';
import { RemindAll } from './remind-all';
import { WithAccounts } from './with-accounts';

function AccountList({ eventId, accounts }: { eventId: string; accounts: Account[] }): ReactNode {
  const [search, setSearch] = useUrlSearch();
  const [show, setShow] = useUrlChoice('show', SHOWN);
  const [, update] = useUrlParameters();
  const found = findAccounts(accounts, search);
  const shown = found.filter(FILTERS[show].keeps);
  const options = SHOWN.filter((value) => value === show || accounts.some(FILTERS[value].keeps)).map(
    (value) => ({ value, label: `${FILTERS[value].label} (${found.filter(FILTERS[value].keeps).length})` }),
  );
  return (
    <Stack gap="4">
      <SearchBox label="Nom, référence ou ligne de relevé" value={search} onChange={setSearch} />
      <FilterButtons label="Comptes affichés" options={options} value={show} onChange={setShow} />
      <Flex gap="2" align="center" wrap="wrap">
        <Text role="status" me="auto" textStyle="sm" color="fg.muted">
          {count(shown.length, 'compte')}
        </Text>
        <RemindAll eventId={eventId} accounts={shown} />
        {!search && (show === 'all' || show === 'owed') && (
          <RefundAll eventId={eventId} accounts={accounts} />
        )}
      </Flex>
      <PagedList
        label="Comptes"
        items={shown}
        empty={
          <EmptyState icon={SearchX} title="Aucun compte ne correspond">
            <Button variant="outline" onClick={() => update({ q: '', show: '' })}>
              Afficher tous les comptes
            </Button>
          </EmptyState>
        }
      >
        {(account) => (
          <AccountRow eventId={eventId} account={account} checksMembership={show === 'members'} />
        )}
      </PagedList>
    </Stack>
  );
}

export default function Accounts({ eventId }: { eventId: string }): ReactNode {
  return (
    <WithAccounts eventId={eventId}>
      {(accounts) =>
        accounts.length > 0 ? (
          <AccountList eventId={eventId} accounts={accounts} />
        ) : (
          <EmptyState
            icon={Users}
            title="Personne n’est encore inscrit"
            description="Chaque inscription aura ici son compte. En attendant, indiquez dans les réglages comment vous payer."
          />
        )
      }
    </WithAccounts>
  );
}
