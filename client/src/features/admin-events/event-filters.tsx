import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AdvancedFilters } from '../../shared/admin/advanced-filters';
import { DayFilter, SelectFilter, useUrlFilters } from '../../shared/admin/url-filters';
import type { ModeratedEventFilter, ModerationState } from '../../shared/api/schema.generated';
import { EVENT_STATUSES } from '../../shared/event-status';
import { useDebounced } from '../../shared/lists/use-debounced';
import { useUrlId } from '../../shared/pickers/id-filter';
import { useUrlSearch } from '../../shared/url/use-url-state';
import { VISIBILITIES } from '../../shared/visibilities';

const STATES: Record<ModerationState, string> = { HIDDEN: 'Masqués', DELETED: 'Supprimés' };

export function useEventFilter(): ModeratedEventFilter {
  const { choice, day } = useUrlFilters();
  const [search] = useUrlSearch();
  return {
    search: useDebounced(search.trim()),
    status: choice('status', EVENT_STATUSES),
    visibility: choice('visibility', VISIBILITIES),
    state: choice('state', STATES),
    ownerId: useUrlId('owner'),
    from: day('from'),
    to: day('to'),
  };
}

export function EventFilters(): ReactNode {
  return (
    <AdvancedFilters
      searchLabel="Rechercher un titre, un lieu"
      names={['status', 'visibility', 'state', 'from', 'to']}
    >
      <SelectFilter name="status" label="Statut" options={EVENT_STATUSES} />
      <SelectFilter name="visibility" label="Visibilité" options={VISIBILITIES} none="Toutes" />
      <DayFilter name="from" label="À partir du" />
      <DayFilter name="to" label="Jusqu’au" />
      <Box gridColumn="span 2">
        <SelectFilter name="state" label="Modération" options={STATES} none="Tous, sauf les supprimés" />
      </Box>
    </AdvancedFilters>
  );
}
