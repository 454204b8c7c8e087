import { groupBy } from '../../../kernel/group-by.js';
import type { Staging } from '../staging.js';
import type { GamePhase } from './game-phase.entity.js';
import { startMinute } from './phase-times.js';

/** Someone who is expected in a phase. A role that nobody plays yet stands for one person. */
export interface Presence {
  phase: GamePhase;
  characterId: string;
  registrationId: string | null;
}

function listPresences({ phases, appearances, characters, assignments }: Staging): Presence[] {
  const casts = groupBy(appearances, ({ phaseId }) => phaseId);
  const roles = groupBy(assignments, ({ characterId }) => characterId);
  return phases.flatMap((phase) => {
    const cast = new Set(casts.get(phase.id)?.map(({ characterId }) => characterId));
    return characters
      .filter(({ id }) => cast.has(id))
      .flatMap(({ id: characterId, kind }) =>
        (roles.get(characterId) ?? [{ registrationId: null }])
          .filter(
            ({ registrationId }) => kind === 'PLAYER' || !phase.excusedIds.includes(registrationId ?? ''),
          )
          .map(({ registrationId }) => ({ phase, characterId, registrationId })),
      );
  });
}

/** Without those who have since lost their PNJ role in it. */
export function findExcusedIds(
  { appearances, characters, assignments }: Staging,
  phase: GamePhase,
): string[] {
  const isPnjInIt = (id: string): boolean =>
    characters.some((one) => one.id === id && one.kind === 'NON_PLAYER') &&
    appearances.some(({ phaseId, characterId }) => phaseId === phase.id && characterId === id);
  return [...new Set(phase.excusedIds)].filter((id) =>
    assignments.some(({ registrationId, characterId }) => registrationId === id && isPnjInIt(characterId)),
  );
}

const known = new WeakMap<Staging, Map<string, Presence[]>>();

/** By registration, or by character for a role that nobody plays. Each list is in order of time. */
export function presencesByPerson(staging: Staging): Map<string, Presence[]> {
  const found =
    known.get(staging) ?? groupBy(listPresences(staging), (one) => one.registrationId ?? one.characterId);
  known.set(staging, found);
  return found;
}

/** At the same time, in two places. A phase with no place, or a deleted one, clashes with none. */
export function isClash({ places }: Staging, a: GamePhase, b: GamePhase): boolean {
  return (
    a.placeId !== b.placeId &&
    startMinute(a) < startMinute(b) + b.durationMinutes &&
    startMinute(b) < startMinute(a) + a.durationMinutes &&
    [a, b].every(({ placeId }) => places.some(({ id }) => id === placeId))
  );
}

export function findClashes(staging: Staging, phase: GamePhase): { here: Presence; there: Presence }[] {
  const elsewhere = new Set(staging.phases.filter((other) => isClash(staging, phase, other)));
  if (elsewhere.size === 0) return [];
  return [...presencesByPerson(staging).values()].flatMap((presences) => {
    const here = presences.find((one) => one.phase.id === phase.id);
    const others = groupBy(
      presences.filter((one) => elsewhere.has(one.phase)),
      (one) => one.phase.id,
    );
    return [...others.values()].flatMap(([there]) => (here && there ? { here, there } : []));
  });
}
