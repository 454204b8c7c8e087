import type { RelationshipType } from '../../../story/index.js';
import type { Draft, Rows } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { Deck, NEVER } from '../engine/deck.js';
import { type Desk, drawDetails } from '../engine/desk.js';
import { isFrom } from '../engine/grammar.js';
import { openFactionOf, personOf, textOf } from '../engine/read-game.js';
import type { Tie } from '../texts/tie.js';
import { TIES } from '../texts/ties.js';
import { TONES } from '../texts/universe.js';

type Texts = Pick<Rows['RELATIONSHIP'], 'description' | 'textA' | 'textB'>;

export function tellTie(desk: Desk, tie: Tie, aId: string, bId: string): Texts {
  const { game, genre, dice, say } = desk;
  const slots = {
    ...drawDetails(desk),
    era: dice.pick(genre.eras),
    A: personOf(game, aId),
    B: personOf(game, bId),
  };
  return { description: say(tie.truth, slots), textA: say(tie.a, slots), textB: say(tie.b, slots) };
}

interface Node {
  id: string;
  factionId: string | undefined;
  others: Set<Node>;
  ties: Set<Tie>;
  types: Set<RelationshipType>;
}

function link(a: Node, b: Node, type: RelationshipType, tie: Tie | undefined): void {
  a.others.add(b);
  b.others.add(a);
  for (const node of [a, b]) {
    node.types.add(type);
    if (tie) node.ties.add(tie);
  }
}

function networkOf({ game }: Desk): Map<string, Node> {
  const nodes = new Map<string, Node>();
  for (const id of game.CHARACTER.keys())
    nodes.set(id, {
      id,
      factionId: openFactionOf(game, id),
      others: new Set(),
      ties: new Set(),
      types: new Set(),
    });
  for (const { characterAId, characterBId, type, textA } of game.RELATIONSHIP.values()) {
    const [a, b] = [nodes.get(characterAId), nodes.get(characterBId)];
    if (a && b)
      link(
        a,
        b,
        type,
        TIES.find((tie) => isFrom(textA, tie.a)),
      );
  }
  return nodes;
}

/** One love and one kinship each at most, so that no two of them contradict each other. */
function penaltyOf({ options }: Desk, tie: Tie, a: Node, b: Node): number {
  const isExclusive = tie.type === 'ROMANTIC' || tie.type === 'FAMILY';
  const isKnown = a.types.has(tie.type) || b.types.has(tie.type);
  if (isExclusive && isKnown) return 2 * NEVER;
  if (a.ties.has(tie) || b.ties.has(tie)) return NEVER;
  return (isKnown ? 0.75 : 0) - (TONES[options.style].ties.includes(tie.type) ? 0.5 : 0);
}

export function writeRelationships(desk: Desk, { ids, count }: StepOf<'RELATIONSHIPS'>): Draft[] {
  const { game, dice, newId, suits } = desk;
  const nodes = networkOf(desk);
  const everyone = [...nodes.values()];
  const deck = new Deck(dice, TIES.filter(suits), textOf(game.RELATIONSHIP), ({ a }) => a);
  const wanted = ids.flatMap((id) => nodes.get(id) ?? []);
  const waiting = new Set(wanted);
  const drafts: Draft[] = [];

  for (;;) {
    const free = (drafts.length < count && waiting.size === 0 ? wanted : [...waiting]).filter(
      ({ others }) => others.size < everyone.length - 1,
    );
    if (free.length === 0) {
      if (waiting.size === 0) return drafts;
      waiting.clear();
      continue;
    }
    const one = dice.cheapest(free, ({ others }) => others.size);
    // Most ties cross factions: they are what gets the camps talking.
    const isInside = dice.below(4) === 0;
    // Newcomers must know some of those who were there before them.
    const seeksElder = ids.length < everyone.length && drafts.length % 2 === 0;
    const other = dice.cheapest(
      everyone.filter((node) => node !== one && !one.others.has(node)),
      (node) =>
        (seeksElder && wanted.includes(node) ? NEVER : 0) +
        node.others.size +
        ((node.factionId === one.factionId) === isInside ? 0 : 1.5),
    );
    const [a, b] = dice.below(2) === 0 ? [one, other] : [other, one];
    const tie = deck.draw((card) => penaltyOf(desk, card, a, b));
    link(a, b, tie.type, tie);
    waiting.delete(a);
    waiting.delete(b);
    const values = {
      characterAId: a.id,
      characterBId: b.id,
      type: tie.type,
      isSecret: tie.isSecret ?? false,
    };
    drafts.push({
      kind: 'RELATIONSHIP',
      key: newId(),
      values: { ...values, ...tellTie(desk, tie, a.id, b.id) },
    });
  }
}
