import { newFindings } from '../game/findings.js';
import { withDrafts } from '../game/game.js';
import type { Kind, Rows, Values } from '../game/rows.js';
import type { Item } from '../proposals/item.entity.js';
import { acceptable } from './acceptable.js';
import type { Review } from './review.js';

const MOST_WARNINGS = 50;

/** What would be there twice, when another proposal or a writer got there first. */
function doublesOf(review: Review, items: Item[]): string[] {
  const othersOf = <K extends Kind>(kind: K): Rows[K][] =>
    [...(review.game[kind] as ReadonlyMap<string, Rows[K]>)].flatMap(([key, row]) =>
      review.creatorOf({ kind, key }) ? [] : [row],
    );
  const added = (kind: Kind): Values[] =>
    items.flatMap((item) => (item.kind === kind && !item.before ? [item.proposed] : []));
  const isMain = ({ importance }: Values): boolean => importance === 'MAIN';
  const types = new Set<unknown>(othersOf('TEMPLATE').map(({ type }) => type));
  const doubles = {
    'Le jeu a déjà une intrigue principale.':
      added('INTRIGUE').some(isMain) && othersOf('INTRIGUE').some(isMain),
    'La timeline a déjà des phases, qui risquent de chevaucher celles-ci.':
      added('PHASE').length > 0 && othersOf('PHASE').length > 0,
    'Certains de ces messages ont déjà leur modèle.': added('TEMPLATE').some(({ type }) => types.has(type)),
  };
  return Object.entries(doubles).flatMap(([warning, isFound]) => (isFound ? [warning] : []));
}

/** What the checker would newly find once all that is pending is accepted. */
export function warningsOf(review: Review, eventId: string): string[] {
  const { items, after } = acceptable(review, review.items);
  if (items.length === 0) return [];
  const drafts = items.map((item) => ({
    kind: item.kind,
    key: item.key,
    values: review.valuesIn(after, item),
  }));
  const findings = newFindings(review.game, withDrafts(review.game, drafts), eventId);
  return [...doublesOf(review, items), ...findings.map(({ message }) => message)].slice(0, MOST_WARNINGS);
}
