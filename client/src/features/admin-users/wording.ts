import type { UserOrder, UserStatus } from '../../shared/api/schema.generated';
import type { StatusLook } from '../../shared/layout/status-badge';

export const USER_STATUSES: Record<UserStatus, StatusLook> = {
  ACTIVE: { label: 'Actif', color: 'green' },
  PENDING: { label: 'En attente', color: 'yellow' },
  SUSPENDED: { label: 'Suspendu', color: 'red' },
  INACTIVE: { label: 'Désactivé', color: 'gray' },
};

/** Besides the newest first, which is the default. */
export const USER_ORDERS: Record<Exclude<UserOrder, 'NEWEST'>, string> = {
  NAME: 'Nom',
  LAST_ACTIVE: 'Dernière activité',
};
