import { alphabetically } from '../../../shared/format/text';
import { PLAYED_GENDER_OPTIONS, PLAYED_GENDERS } from '../../../shared/played-genders';
import type { CandidateFragment } from './assign-dialog.generated';
import type { CastingFragment, CharacterPlayerFragment } from './character-player.generated';

type Option = { value: string; label: string };

export const CANDIDATES_HINT =
  'Seules les inscriptions confirmées sont proposées. Rien n’est envoyé avant la publication des fiches.';

/** Those who could take a role and do not hold it, each with their other roles. */
export function candidateOptions(
  registrations: CandidateFragment[],
  characterId: string,
  heldIds: string[],
): Option[] {
  return registrations
    .filter(({ id, status }) => status === 'CONFIRMED' && !heldIds.includes(id))
    .map(({ id, user, characters }) => {
      const roles = characters?.flatMap((role) => (role.id === characterId ? [] : role.name)).join(', ');
      return { value: id, label: roles ? `${user.displayName} (joue ${roles})` : user.displayName };
    })
    .sort((a, b) => alphabetically(a.label, b.label));
}

/** The current player is always among them, or the list would show the role as free. */
export function playerOptions(
  registrations: CandidateFragment[],
  characterId: string,
  current: CastingFragment['registration'] | undefined,
): Option[] {
  const kept = current ? [{ value: current.id, label: `${current.user.displayName} (joue ce rôle)` }] : [];
  const others = candidateOptions(registrations, characterId, current ? [current.id] : []);
  return [{ value: '', label: 'Personne' }, ...kept, ...others];
}

export function genderOptions({ gender }: CharacterPlayerFragment): Option[] {
  return [
    { value: '', label: `Genre du personnage (${PLAYED_GENDERS[gender ?? 'OPEN']})` },
    ...PLAYED_GENDER_OPTIONS,
  ];
}
