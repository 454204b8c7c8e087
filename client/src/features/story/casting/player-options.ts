import type { CandidateFragment } from './assign-dialog.generated';
import type { CastingFragment } from './character-player.generated';

/** The current player is always among them, or the list would show the role as free. */
export function playerOptions(
  registrations: CandidateFragment[],
  current: CastingFragment['registration'] | undefined,
): { value: string; label: string }[] {
  const others = registrations
    .filter(({ id, status }) => status === 'CONFIRMED' && id !== current?.id)
    .map(({ id, user, characters }) => {
      const roles = characters?.map(({ name }) => name).join(', ');
      return { value: id, label: roles ? `${user.displayName} (joue ${roles})` : user.displayName };
    })
    .sort((a, b) => a.label.localeCompare(b.label, 'fr'));
  const kept = current ? [{ value: current.id, label: `${current.user.displayName} (joue ce rôle)` }] : [];
  return [{ value: '', label: 'Personne' }, ...kept, ...others];
}
