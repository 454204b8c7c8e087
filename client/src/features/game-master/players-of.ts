import type { RunRoleFragment } from './roles.generated';

/** Who plays a role, less the registrations that are left out. */
export function playersOf({ assignments }: RunRoleFragment, without: { id: string }[] = []): string[] {
  return (assignments ?? [])
    .filter(({ registration }) => !without.some(({ id }) => id === registration.id))
    .map(({ registration }) => registration.user.displayName);
}

export const describePlayers = (role: RunRoleFragment): string =>
  playersOf(role).join(', ') || 'Sans interprète';
