import type { Role } from '../shared/api/schema.generated';

export function isAdmin(roles: Role[] | null | undefined): boolean {
  return roles?.some((role) => role === 'ADMIN' || role === 'SUPERADMIN') ?? false;
}
