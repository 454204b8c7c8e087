import type { AuditCategory } from '../../shared/api/schema.generated';

export const CATEGORIES: Record<AuditCategory, string> = {
  ROLES: 'Rôles',
  ACCOUNTS: 'Comptes',
  EVENTS: 'Événements',
  GAMES: 'Vie des jeux',
  SUPPORT: 'Support',
  SYSTEM: 'Système',
};
