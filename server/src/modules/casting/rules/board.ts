import { areTied, costOfFriends, costOfPlace, costOfVacancy, isMove } from './costs.js';
import { type Breach, breachesOf, clashOf } from './hard-rules.js';
import type { Places, Player, Problem, Role } from './problem.js';

type RoleOf = (player: Player) => Role | null;

/** Giving a player a role, whose holder gets theirs in exchange. */
export interface Swap {
  role: Role | null;
  holder: Player | null;
  costChange: number;
  /** How many more players would leave the role that they hold today. */
  moveChange: number;
  breaches: Breach[];
}

function sum<Item>(items: Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

function costAround(players: Player[], roleOf: RoleOf): number {
  const counted = new Set<Player>();
  return sum(players, (player) => {
    const friends = player.friends.filter((friend) => !counted.has(friend));
    counted.add(player);
    const role = roleOf(player);
    return costOfPlace(player, role) + sum(friends, (friend) => costOfFriends(role, roleOf(friend)));
  });
}

function breachesAround(players: Player[], roleOf: RoleOf): Breach[] {
  const all = players.flatMap((player) => {
    const role = roleOf(player);
    const clashes = player.rivals
      .filter((rival) => areTied(role, roleOf(rival)))
      .map((rival) => clashOf([player, role as Role], [rival, roleOf(rival) as Role]));
    return [...breachesOf(player, role), ...clashes];
  });
  return [...new Map(all.map((breach) => [breach.text, breach])).values()];
}

/** A cast under today's rules. It drops the places of players and roles that are gone. */
export class Board {
  private readonly roles = new Map<Player, Role>();
  private readonly holders = new Map<Role, Player>();

  constructor(
    readonly problem: Problem,
    places: Places,
  ) {
    const byId = new Map(problem.roles.map((role) => [role.id, role]));
    for (const player of problem.players) {
      const role = byId.get(places[player.id] ?? '');
      if (!role) continue;
      this.roles.set(player, role);
      this.holders.set(role, player);
    }
  }

  static of(problem: Problem, side: 'held' | 'pinned'): Board {
    const places = problem.players.flatMap((player): [string, string][] =>
      player[side] ? [[player.id, player[side].id]] : [],
    );
    return new Board(problem, Object.fromEntries(places));
  }

  readonly roleOf: RoleOf = (player) => this.roles.get(player) ?? null;

  holderOf(role: Role | null): Player | null {
    return (role && this.holders.get(role)) ?? null;
  }

  rankOf(player: Player): number | null {
    return player.ranks.get(this.roleOf(player)?.id ?? '') ?? null;
  }

  get places(): Places {
    return Object.fromEntries([...this.roles].map(([player, role]) => [player.id, role.id]));
  }

  get vacancies(): Role[] {
    return this.problem.roles.filter((role) => !this.holders.has(role));
  }

  get cost(): number {
    return costAround(this.problem.players, this.roleOf) + sum(this.vacancies, costOfVacancy);
  }

  breaches(players = this.problem.players): Breach[] {
    return breachesAround(players, this.roleOf);
  }

  weigh(player: Player, role: Role | null): Swap {
    const former = this.roleOf(player);
    const holder = role === former ? null : this.holderOf(role);
    const both = holder ? [player, holder] : [player];
    const after: RoleOf = (one) => (one === player ? role : one === holder ? former : this.roleOf(one));
    const vacancyChange = holder
      ? 0
      : (former ? costOfVacancy(former) : 0) - (role ? costOfVacancy(role) : 0);
    return {
      role,
      holder,
      costChange: costAround(both, after) - costAround(both, this.roleOf) + vacancyChange,
      moveChange: sum(both, (one) => Number(isMove(one, after(one))) - Number(isMove(one, this.roleOf(one)))),
      breaches: breachesAround(both, after),
    };
  }

  swapped(player: Player, role: Role | null): Places {
    const holder = this.holderOf(role);
    const entries = this.problem.players.flatMap((one): [string, string][] => {
      const given = one === player ? role : this.roleOf(one === holder ? player : one);
      return given ? [[one.id, given.id]] : [];
    });
    return Object.fromEntries(entries);
  }
}
