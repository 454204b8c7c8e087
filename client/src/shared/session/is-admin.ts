import type { Role } from '../api/schema.generated';

export function isAdmin(roles: Role[] | null | undefined): boolean {
  return roles?.some((role) => role === 'ADMIN' || role === 'SUPERADMIN') ?? false;
}
