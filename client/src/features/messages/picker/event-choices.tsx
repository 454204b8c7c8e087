import { Stack, Text } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { EventPeriod } from '../../../shared/api/schema.generated';
import { Modal } from '../../../shared/dialogs/modal';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatEventDay } from '../../../shared/format/dates';
import { Panel } from '../../../shared/layout/panel';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { SearchBox } from '../../../shared/lists/search-box';
import { ServerPagedList } from '../../../shared/lists/server-paged-list';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useDeskChoicesQuery } from './picker.generated';

const PERIODS: { value: EventPeriod; label: string }[] = [
  { value: 'UPCOMING', label: 'À venir' },
  { value: 'PAST', label: 'Passés' },
];

interface Props {
  onChoose: (eventId: string) => void;
  onClose: () => void;
}

export function EventChoices({ onChoose, onClose }: Props): ReactNode {
  const [shown, setShown] = useState({ search: '', period: 'UPCOMING' as EventPeriod, page: 1 });
  const change = (changes: Partial<typeof shown>): void => setShown({ ...shown, page: 1, ...changes });
  const paging = { variables: { page: shown.page, limit: 8 }, setPage: (page: number) => change({ page }) };
  const filter = { search: useDebounced(shown.search), period: shown.period };
  const query = useDeskChoicesQuery({ variables: { filter, ...paging.variables } });

  function choose(eventId: string): void {
    onClose();
    onChoose(eventId);
  }

  return (
    <Modal kind="form" title="Choisir un événement" onDismiss={onClose}>
      <Stack gap="4">
        <SearchBox
          label="Rechercher un événement"
          value={shown.search}
          onChange={(search) => change({ search })}
        />
        <FilterButtons
          label="Période"
          options={PERIODS}
          value={shown.period}
          onChange={(period) => change({ period })}
        />
        <QueryResult query={query}>
          {({ events }) => (
            <ServerPagedList
              label="Événements"
              page={events}
              paging={paging}
              empty={<EmptyState icon={SearchX} title="Aucun événement ne correspond" />}
            >
              {(event) => (
                <Panel
                  asChild
                  w="full"
                  gap="0"
                  p={{ base: '3', md: '3' }}
                  textAlign="start"
                  cursor="pointer"
                  focusVisibleRing="outside"
                  _hover={{ shadow: 'sm' }}
                >
                  <button type="button" onClick={() => choose(event.id)}>
                    <Text as="span" fontWeight="semibold">
                      {event.title}
                    </Text>
                    <Text as="span" textStyle="sm" color="fg.muted">
                      {formatEventDay(event)}
                    </Text>
                  </button>
                </Panel>
              )}
            </ServerPagedList>
          )}
        </QueryResult>
      </Stack>
    </Modal>
  );
}
