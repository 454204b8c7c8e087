import type { TimelineFragment } from './timeline.generated';

interface CrewMember {
  /** Their registration's. */
  id: string;
  name: string;
  roles: string[];
}

/** Those who play a PNJ among these characters, each once. */
export function crewOf({ characters }: TimelineFragment, characterIds: string[]): CrewMember[] {
  const crew = new Map<string, CrewMember>();
  for (const role of characters.filter(
    ({ id, kind }) => kind === 'NON_PLAYER' && characterIds.includes(id),
  )) {
    for (const { registration } of role.assignments ?? []) {
      const { id, user } = registration;
      crew.set(id, { id, name: user.displayName, roles: [...(crew.get(id)?.roles ?? []), role.name] });
    }
  }
  return [...crew.values()];
}
