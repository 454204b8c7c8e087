import { groupBy } from '../../../kernel/group-by.js';
import type { Character } from '../../story/index.js';
import type { Board } from '../rules/board.js';
import { costOfFriends, costOfPlace } from '../rules/costs.js';
import { explainPlace, explainVacancy } from '../rules/explain.js';
import { pairsOf, type Player } from '../rules/problem.js';
import type { Entrant } from '../setup/find-entrants.js';
import type { CastProposal } from './proposal.entity.js';
import type { CastOption, CastPlace, CastResult, CastScore, CastVacancy } from './proposal.types.js';
import type { Review } from './review.js';

export type ReviewedResult = CastResult & { review: Review; previous: CastProposal | undefined };

interface Directory {
  characterOf: (id: string | undefined) => Character | null;
  entrantOf: (player: Player) => Entrant;
}

function directoryOf({ state }: Review): Directory {
  const characters = new Map(state.story.characters.map((character) => [character.id, character]));
  const entrants = new Map(state.entrants.map((entrant) => [entrant.id, entrant]));
  return {
    characterOf: (id) => characters.get(id ?? '') ?? null,
    entrantOf: ({ id }) => entrants.get(id) as Entrant,
  };
}

export function scoreOf(board: Board): CastScore {
  const { players } = board.problem;
  const placed = players.filter(board.roleOf);
  const byRank = groupBy(placed, (player) => board.rankOf(player) ?? 0);
  const others = byRank.get(0) ?? [];
  const withoutChoices = others.filter(({ choices }) => choices.length === 0).length;
  const friends = pairsOf(players, 'friends').map((pair) =>
    pair.map((index) => board.roleOf(players[index] as Player)),
  );
  return {
    cost: board.cost,
    ranks: Array.from({ length: Math.max(0, ...byRank.keys()) }, (_, index) => ({
      rank: index + 1,
      count: byRank.get(index + 1)?.length ?? 0,
    })),
    unranked: others.length - withoutChoices,
    withoutChoices,
    leftOut: players.length - placed.length,
    requiredEmpty: board.vacancies.filter(({ isRequired }) => isRequired).length,
    friendPairs: friends.length,
    friendsApart: friends.filter(([first = null, second = null]) => costOfFriends(first, second) > 0).length,
  };
}

export function presentResult(review: Review, previous: CastProposal | undefined): ReviewedResult {
  const { board, proposal } = review;
  const score = scoreOf(board);
  return {
    review,
    previous,
    eventId: proposal.eventId,
    proof: review.proof,
    score,
    costChange: score.cost - review.boardOf(proposal.firstPlaces).cost,
    previousNumber: previous?.number ?? null,
    previousScore: previous ? scoreOf(review.boardOf(previous.places)) : null,
    brokenRules: board.breaches(),
    changes: review.changes,
    isEditable: review.editRefusal === null,
    applyRefusal: review.applyRefusal?.message ?? null,
    undoRefusal: review.undoRefusal?.message ?? null,
  };
}

export function presentPlaces({ review, previous, eventId }: ReviewedResult): CastPlace[] {
  const { board, baseline, proposal } = review;
  const { characterOf, entrantOf } = directoryOf(review);
  return review.problem.players.map((player) => {
    const role = board.roleOf(player);
    const formerId = baseline.held[player.id];
    return {
      eventId,
      player: entrantOf(player),
      character: characterOf(role?.id),
      rank: board.rankOf(player),
      cost: costOfPlace(player, role),
      formerCharacter: characterOf(formerId),
      isMoved: formerId !== undefined && formerId !== proposal.places[player.id],
      previousCharacter: characterOf(previous?.places[player.id]),
      brokenRules: board.breaches([player]),
      explain: () => explainPlace(board, player, proposal.kind === 'RECAST'),
    };
  });
}

export function presentVacancies({ review, eventId }: ReviewedResult): CastVacancy[] {
  const { characterOf } = directoryOf(review);
  return review.board.vacancies.map((role) => ({
    eventId,
    character: characterOf(role.id) as Character,
    reasons: role.isRequired ? explainVacancy(review.board, role) : [],
  }));
}

/** Those that break no rule first, then the cheapest. */
export function presentOptions(review: Review, player: Player): CastOption[] {
  const { characterOf, entrantOf } = directoryOf(review);
  const { board } = review;
  return [...review.problem.roles, null]
    .filter((role) => role !== board.roleOf(player))
    .map((role) => board.weigh(player, role))
    .sort(
      (a, b) => Math.sign(a.breaches.length) - Math.sign(b.breaches.length) || a.costChange - b.costChange,
    )
    .map(({ role, holder, costChange, breaches }) => ({
      eventId: review.proposal.eventId,
      character: characterOf(role?.id),
      holder: holder && entrantOf(holder),
      rank: player.ranks.get(role?.id ?? '') ?? null,
      costChange,
      brokenRules: breaches,
    }));
}
