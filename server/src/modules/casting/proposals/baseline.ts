import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { quoted, typeset } from '../../../kernel/french.js';
import { hashToken } from '../../../kernel/secrets.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { Registration } from '../../registrations/index.js';
import { Character } from '../../story/index.js';
import { Board } from '../rules/board.js';
import type { Places } from '../rules/problem.js';
import type { CastingState } from '../setup/find-casting.js';

/** What a proposal was made for, as digests: it holds nobody's wishes. Names and texts are left out. */
export interface Baseline {
  players: Record<string, { wishes: number; standing: string }>;
  roles: Record<string, { traits: string; ties: string }>;
  held: Places;
  /** The team's rules. A change voids the proof, not the proposal. */
  rules: string;
}

function digest(...values: unknown[]): string {
  return hashToken(JSON.stringify(values)).slice(0, 16);
}

export function baselineOf({ problem, entrants }: CastingState): Baseline {
  const { players, roles } = problem;
  const versions = new Map(entrants.map(({ id, wishes }) => [id, wishes.version]));
  const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id).sort();
  return {
    players: Object.fromEntries(
      players.map(({ id, plays, isMinor }) => [
        id,
        { wishes: versions.get(id) ?? 0, standing: digest(id, plays, isMinor) },
      ]),
    ),
    roles: Object.fromEntries(
      roles.map((role) => [
        role.id,
        {
          traits: digest(
            role.kind,
            role.gender,
            role.themes.toSorted(),
            role.isBarredToMinors,
            role.isRequired,
          ),
          ties: digest(role.factionIds.toSorted(), role.tiedIds),
        },
      ]),
    ),
    held: Board.of(problem, 'held').places,
    rules: digest(
      players.map((one) => [
        [one.weight, one.pinned?.id, one.choices.length],
        [[...one.bannedIds].sort(), [...one.shunnedIds].sort(), idsOf(one.friends), idsOf(one.rivals)],
      ]),
    ),
  };
}

/** By id, for players and characters, those that are gone included. */
export async function findNames(ctx: Context, eventId: string): Promise<Map<string, string>> {
  const registrations = await ctx.db.find(Registration, {
    where: { eventId },
    select: { id: true, userId: true },
  });
  const users = await ctx.db.findBy(User, { id: Any(registrations.map(({ userId }) => userId)) });
  const people = new Map(users.map((user) => [user.id, displayNameOf(user)]));
  const characters = await ctx.db.find(Character, {
    where: { eventId },
    select: { id: true, name: true },
    withDeleted: true,
  });
  return new Map([
    ...registrations.map(({ id, userId }): [string, string] => [id, people.get(userId) ?? '']),
    ...characters.map(({ id, name }): [string, string] => [id, quoted(name)]),
  ]);
}

function compare<Marks>(
  before: Record<string, Marks>,
  after: Record<string, Marks>,
  wording: { gone: string; added: string } & Record<keyof Marks, string>,
): [id: string, change: string][] {
  return Object.keys({ ...before, ...after }).flatMap((id): [string, string][] => {
    const [old, current] = [before[id], after[id]];
    if (!old || !current) return [[id, old ? wording.gone : wording.added]];
    const marks = Object.keys(old) as (keyof Marks)[];
    return marks.filter((mark) => old[mark] !== current[mark]).map((mark) => [id, wording[mark]]);
  });
}

/** A French sentence for each thing that makes a proposal outdated. */
export function describeChanges(before: Baseline, after: Baseline, names: Map<string, string>): string[] {
  const recast = Object.keys(after.players).filter(
    (id) => id in before.players && before.held[id] !== after.held[id],
  );
  return [
    ...compare(before.players, after.players, {
      gone: 'a quitté la distribution',
      added: 'a rejoint la distribution',
      wishes: 'a de nouveaux vœux',
      standing: 'a changé d’âge ou de type de rôles (PJ ou PNJ)',
    }),
    ...compare(before.roles, after.roles, {
      gone: 'n’est plus à distribuer',
      added: 'est un nouveau personnage à distribuer',
      traits: 'a changé de genre, de type, de thèmes ou de règles',
      ties: 'a changé de factions ou de relations',
    }),
    ...recast.map((id): [string, string] => [id, 'a changé de personnage entre-temps']),
  ].map(([id, change]) => typeset(`${names.get(id) ?? ''} ${change}.`));
}
