import { playsOf } from '../../casting/index.js';
import type { GameEvent } from '../../events/index.js';
import type { Tier } from '../../registrations/index.js';

const DEFAULT_PLAYER_COUNT = 10;

export interface Headcount {
  playerCount: number;
  /** Those of the players whose tier plays PNJ. */
  nonPlayerCount: number;
}

export function headcountOf({ maxParticipants, currentParticipants }: GameEvent, tiers: Tier[]): Headcount {
  const playerCount = maxParticipants || currentParticipants || DEFAULT_PLAYER_COUNT;
  // Quotas may add up to more than the limit, so seats that nobody holds yet count for half of it at most.
  const mostExpected = Math.floor(maxParticipants / 2);
  const seats = tiers
    .filter((tier) => playsOf(tier) === 'NON_PLAYER')
    .reduce((sum, { quota, heldSeats }) => sum + Math.max(heldSeats, Math.min(quota ?? 0, mostExpected)), 0);
  return { playerCount, nonPlayerCount: Math.min(seats, playerCount) };
}

/** The characters to add for everyone to have one of their kind. */
export function missingCharacters(
  { playerCount, nonPlayerCount }: Headcount,
  characters: Iterable<{ kind: string }>,
): { total: number; players: number; nonPlayers: number } {
  const cast = [...characters];
  const lacking = (kind: string, wanted: number): number =>
    Math.max(0, wanted - cast.filter((character) => character.kind === kind).length);
  const players = lacking('PLAYER', playerCount - nonPlayerCount);
  const nonPlayers = lacking('NON_PLAYER', nonPlayerCount);
  return { total: players + nonPlayers, players, nonPlayers };
}
