import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import { type LoadingContext, rowLoader } from '../../../kernel/loaders.js';
import { Board } from '../rules/board.js';
import type { Places, Player, Problem, Role } from '../rules/problem.js';
import { type CastingState, findCasting, loadCasting } from '../setup/find-casting.js';
import { type Baseline, baselineOf, describeChanges, findNames } from './baseline.js';
import type { CastProposal } from './proposal.entity.js';

const CHANGES_NAMED = 5;

function listed(sentences: string[]): string {
  const more = sentences.length - CHANGES_NAMED;
  const rest = more > 0 ? [`Et ${counted(more, 'autre')}.`] : [];
  return [...sentences.slice(0, CHANGES_NAMED), ...rest].join(' ');
}

/** A finished proposal, beside the casting as it stands. */
export class Review {
  readonly board: Board;
  readonly changes: string[];
  private readonly today: Baseline;

  constructor(
    readonly proposal: CastProposal,
    readonly baseline: Baseline,
    readonly state: CastingState,
    private readonly names: Map<string, string>,
  ) {
    // Those who came later are not left out by it.
    const players = state.problem.players.filter(({ id }) => id in baseline.players);
    this.board = new Board({ ...state.problem, players }, proposal.places);
    this.today = baselineOf(state);
    // Once applied, the cast is expected to be its own.
    const expected = proposal.status === 'APPLIED' ? { ...baseline, held: proposal.places } : baseline;
    this.changes = describeChanges(expected, this.today, names);
  }

  get problem(): Problem {
    return this.board.problem;
  }

  get isEdited(): boolean {
    return !isDeepStrictEqual(this.proposal.places, this.proposal.firstPlaces);
  }

  get proof(): 'OPTIMAL' | 'TIME_LIMIT' | 'EDITED' | 'RULES_CHANGED' {
    if (this.proposal.kind === 'BY_HAND' || this.isEdited) return 'EDITED';
    if (this.baseline.rules !== this.today.rules || this.changes.length > 0) return 'RULES_CHANGED';
    return this.proposal.isProven ? 'OPTIMAL' : 'TIME_LIMIT';
  }

  /** Those to whom it gives something else than they held, those who are gone included. */
  get changedIds(): string[] {
    const { held, players } = this.baseline;
    return Object.keys(players).filter((id) => held[id] !== this.proposal.places[id]);
  }

  get editRefusal(): Refusal | null {
    if (this.proposal.status === 'APPLIED')
      return new Refusal('INVALID_STATE', 'Cette proposition est déjà appliquée.');
    const { changes } = this;
    return changes.length > 0
      ? new Refusal(
          'CONFLICT',
          `Cette proposition n’est plus à jour : relancez le calcul. ${listed(changes)}`,
        )
      : null;
  }

  get applyRefusal(): Refusal | null {
    const breaches = this.board.breaches().map(({ text }) => text);
    const broken = `Cette proposition enfreint ${counted(breaches.length, 'règle')}. ${listed(breaches)}`;
    const idle =
      this.changedIds.length === 0 ? 'Cette proposition ne change rien à la distribution en place.' : null;
    const cause = breaches.length > 0 ? broken : idle;
    return this.editRefusal ?? (cause ? new Refusal('INVALID_STATE', cause) : null);
  }

  /** Only what it touched must be as it left it. */
  get undoRefusal(): Refusal | null {
    const { status, places, startedIds } = this.proposal;
    if (status !== 'APPLIED') return new Refusal('INVALID_STATE', 'Cette proposition n’est pas appliquée.');
    const { today, baseline, changedIds } = this;
    const holders = new Map(Object.entries(today.held).map(([playerId, roleId]) => [roleId, playerId]));
    const started = new Set(startedIds);
    const placed = new Set(
      this.state.story.assignments.filter(({ id }) => started.has(id)).map((one) => one.registrationId),
    );
    const changed = new Set(changedIds);
    const causes = changedIds.flatMap((id): string | [] => {
      const [name, formerId] = [this.names.get(id) ?? '', baseline.held[id]];
      if (!(id in today.players)) return `${name} a quitté la distribution.`;
      if (today.held[id] !== places[id] || (places[id] && !placed.has(id)))
        return `${name} a changé de personnage depuis.`;
      const isBack = !formerId || (formerId in today.roles && changed.has(holders.get(formerId) ?? id));
      return isBack ? [] : `${this.names.get(formerId) ?? ''} n’est plus libre.`;
    });
    return causes.length > 0
      ? new Refusal('CONFLICT', `Il n’est plus possible de revenir en arrière. ${listed(causes)}`)
      : null;
  }

  boardOf(places: Places): Board {
    return new Board(this.problem, places);
  }

  requirePlayer(id: string): Player {
    const player = this.problem.players.find((one) => one.id === id);
    if (!player) throw new Refusal('NOT_FOUND', 'Cette personne ne fait pas partie de cette proposition.');
    return player;
  }

  requireRole(id: string): Role {
    const role = this.problem.roles.find((one) => one.id === id);
    if (!role) throw new Refusal('NOT_FOUND', 'Ce personnage n’est pas à distribuer.');
    return role;
  }
}

function requireBaseline({ baseline }: CastProposal): Baseline {
  if (!baseline) throw new Refusal('INVALID_STATE', 'Le calcul de cette proposition n’a pas abouti.');
  return baseline;
}

export async function findReview(ctx: Context, proposal: CastProposal): Promise<Review> {
  const { eventId } = proposal;
  return new Review(
    proposal,
    requireBaseline(proposal),
    await findCasting(ctx, eventId),
    await findNames(ctx, eventId),
  );
}

const loadNames = rowLoader(
  (ctx, eventIds) => Promise.all(eventIds.map(async (id) => ({ id, names: await findNames(ctx, id) }))),
  ({ id }) => id,
);

export async function loadReview(ctx: LoadingContext, proposal: CastProposal): Promise<Review> {
  const { eventId } = proposal;
  const [state, found] = await Promise.all([loadCasting(ctx, eventId), loadNames(ctx, eventId)]);
  return new Review(proposal, requireBaseline(proposal), state, found?.names ?? new Map<string, string>());
}
