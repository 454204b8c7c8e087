import { useUrlFilters } from '../../../shared/admin/url-filters';
import { ROLE_NAMES, USER_KINDS } from '../../../shared/admin/wording';
import type { Role, UserFilter, UserOrder } from '../../../shared/api/schema.generated';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useUrlSearch } from '../../../shared/url/use-url-state';
import { USER_ORDERS, USER_STATUSES } from '../wording';

export const ROLE_CHOICES: Record<Role, string> = {
  PLAYER: 'Joueur seulement',
  ORGANIZER: ROLE_NAMES.ORGANIZER,
  ADMIN: ROLE_NAMES.ADMIN,
  SUPERADMIN: ROLE_NAMES.SUPERADMIN,
};

export interface UserSelection {
  filter: UserFilter;
  order: UserOrder;
}

/** The users that the address asks for, on screen and in an export alike. */
export function useUserSelection(): UserSelection {
  const { choice, day } = useUrlFilters();
  const [search] = useUrlSearch();
  return {
    order: choice('order', USER_ORDERS) ?? 'NEWEST',
    filter: {
      search: useDebounced(search.trim()),
      status: choice('status', USER_STATUSES),
      kind: choice('kind', USER_KINDS),
      role: choice('role', ROLE_CHOICES),
      createdFrom: day('createdFrom'),
      createdTo: day('createdTo'),
      activeSince: day('activeSince'),
      idleSince: day('idleSince'),
    },
  };
}
