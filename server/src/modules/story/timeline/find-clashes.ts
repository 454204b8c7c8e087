import type { Appearance, GamePhase } from './game-phase.entity.js';
import { startMinute } from './phase-times.js';

function overlap(a: GamePhase, b: GamePhase): boolean {
  return (
    startMinute(a) < startMinute(b) + b.durationMinutes && startMinute(b) < startMinute(a) + a.durationMinutes
  );
}

/** The appearances of `phase`'s characters in another place at the same time. `placed` have a live place. */
export function findClashes(phase: GamePhase, placed: GamePhase[], appearances: Appearance[]): Appearance[] {
  if (!placed.some(({ id }) => id === phase.id)) return [];
  const elsewhere = new Set(
    placed.filter((other) => other.placeId !== phase.placeId && overlap(phase, other)).map(({ id }) => id),
  );
  if (elsewhere.size === 0) return [];
  const present = new Set(
    appearances.filter(({ phaseId }) => phaseId === phase.id).map(({ characterId }) => characterId),
  );
  return appearances.filter(({ phaseId, characterId }) => elsewhere.has(phaseId) && present.has(characterId));
}
