import type { ReactNode } from 'react';
import { AdvancedFilters } from '../../../shared/admin/advanced-filters';
import { DayFilter, SelectFilter } from '../../../shared/admin/url-filters';
import { USER_KINDS } from '../../../shared/admin/wording';
import { USER_ORDERS, USER_STATUSES } from '../wording';
import { ROLE_CHOICES } from './use-user-selection';

const NAMES = ['status', 'kind', 'role', 'order', 'createdFrom', 'createdTo', 'activeSince', 'idleSince'];

export function UserFilters(): ReactNode {
  return (
    <AdvancedFilters searchLabel="Rechercher un nom, un e-mail" names={NAMES}>
      <SelectFilter name="status" label="Statut" options={USER_STATUSES} />
      <SelectFilter name="kind" label="Type" options={USER_KINDS} />
      <SelectFilter name="role" label="Rôle" options={ROLE_CHOICES} />
      <SelectFilter name="order" label="Trier par" options={USER_ORDERS} none="Plus récents" />
      <DayFilter name="createdFrom" label="Créé à partir du" />
      <DayFilter name="createdTo" label="Créé jusqu’au" />
      <DayFilter name="activeSince" label="Vu depuis le" />
      <DayFilter name="idleSince" label="Absent depuis le" />
    </AdvancedFilters>
  );
}
