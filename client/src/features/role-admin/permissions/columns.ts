import type { Role } from '../../../shared/api/schema.generated';

export const ROLE_COLUMNS: { role: Role; label: string }[] = [
  { role: 'PLAYER', label: 'Joueur' },
  { role: 'ORGANIZER', label: 'Organisateur' },
  { role: 'ADMIN', label: 'Admin' },
  { role: 'SUPERADMIN', label: 'Super admin' },
];

/** A row holds the permission, its roles and its switch: side by side when there is room, else stacked. */
export const ROW_COLUMNS = { base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 24rem 10rem' };
