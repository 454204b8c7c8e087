import type { Player, Role } from './problem.js';

const COSTLIEST_CHOICE = 512;
const UNRANKED = 1_000;
const GAP = 10_000;
export const SEPARATION = 3;

export function costOfPlace({ ranks, weight }: Player, role: Role | null): number {
  if (!role) return weight * GAP;
  const rank = ranks.get(role.id);
  return weight * (rank ? Math.min(2 ** (rank - 1), COSTLIEST_CHOICE) : UNRANKED);
}

export function costOfVacancy({ isRequired }: Role): number {
  return isRequired ? GAP : 0;
}

export function areTied(first: Role | null, second: Role | null): boolean {
  return first !== null && second !== null && first.tiedIds.includes(second.id);
}

export function costOfFriends(first: Role | null, second: Role | null): number {
  const shareFaction = first?.factionIds.some((id) => second?.factionIds.includes(id));
  return shareFaction || areTied(first, second) ? 0 : SEPARATION;
}

/** A newcomer who gets a role has not moved. */
export function isMove({ held }: Player, role: Role | null): boolean {
  return held !== null && held !== role;
}
