import { type Draft, linkKey } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { Deck, NEVER } from '../engine/deck.js';
import { type Desk, drawDetails } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { isFrom, paragraphs, sentences } from '../engine/grammar.js';
import { partsOf, personOf, textOf } from '../engine/read-game.js';
import { Titles } from '../engine/titles.js';
import { LATECOMERS } from '../texts/additions.js';
import type { SidePlot } from '../texts/plot.js';
import { SIDE_PLOTS } from '../texts/side-plots.js';
import { leadGiver } from './leads.js';
import { castRoles, courseOf, partDraft } from './plots.js';

const MOST_ROLES = 5;

export function sidePlotsOf({ genre, suits }: Desk): SidePlot[] {
  return [...genre.plots, ...SIDE_PLOTS].filter(suits);
}

/** Each joins an existing intrigue by way of one of its characters, whatever it is about. */
function weaveIn({ game, dice, say }: Desk, ids: string[]): Map<string, Draft> {
  const hosts = [...game.INTRIGUE.keys()].map((id) => ({ id, parts: partsOf(game, id), added: 0 }));
  const deck = new Deck(dice, LATECOMERS, textOf(game.PART));
  const woven = new Map<string, Draft>();
  for (const id of ids) {
    const open = hosts.filter((host) => host.parts.length > 0 && !game.PART.has(linkKey(host.id, id)));
    if (open.length === 0) continue;
    const host = dice.cheapest(open, ({ parts, added }) => parts.length + 3 * added);
    host.added++;
    const A = personOf(game, dice.pick(host.parts).characterId);
    woven.set(id, partDraft(host.id, id, say(deck.draw(), { A })));
  }
  return woven;
}

/** Groups of two to five. Someone left alone gets a partner from the rest of the cast. */
function groupsOf({ game, dice }: Desk, ids: string[], count: number): string[][] {
  const [only] = ids;
  if (only === undefined) return [];
  if (ids.length === 1)
    return [[only, ...dice.shuffle([...game.CHARACTER.keys()].filter((id) => id !== only)).slice(0, 1)]];
  const size = Math.max(Math.ceil(ids.length / MOST_ROLES), Math.min(count, Math.floor(ids.length / 2)));
  return Array.from({ length: size }, (_none, group) => ids.filter((_id, index) => index % size === group));
}

function sheetOf({ game }: Desk, id: string): string {
  const sides = [...game.RELATIONSHIP.values()].map(({ characterAId, characterBId, textA, textB }) =>
    characterAId === id ? textA : characterBId === id ? textB : null,
  );
  return JSON.stringify([game.CHARACTER.get(id), ...sides.filter(Boolean)]);
}

/** Two who are not yet tied take the first two roles, which come with a shared history of their own. */
function strangersFirst({ game }: Desk, group: string[]): string[] {
  const ties = [...game.RELATIONSHIP.values()].map((row) => [row.characterAId, row.characterBId]);
  const pair = group
    .flatMap((a, index) => group.slice(index + 1).map((b) => [a, b]))
    .find((ids) => !ties.some((tie) => ids.every((id) => tie.includes(id))));
  return [...new Set([...(pair ?? []), ...group])];
}

export function writeIntrigues(desk: Desk, step: StepOf<'INTRIGUES'>): Draft[] {
  const { game, genre, options, dice, newId, say } = desk;
  const parts = [...game.PART.values()];
  const ids = dice.shuffle(step.ids);
  const hasElders = parts.some(({ characterId }) => !ids.includes(characterId));
  const wovenCount = hasElders ? Math.ceil(ids.length / 4) : 0;
  const woven = weaveIn(desk, ids.slice(0, step.count === 0 ? ids.length : wovenCount));
  const deck = new Deck(dice, sidePlotsOf(desk), textOf(game.INTRIGUE), ({ truth }) => truth);
  const titles = new Titles([...game.INTRIGUE.values()].map(({ title }) => title));
  const leadAbout = leadGiver(desk);
  const left =
    ids.length > 2
      ? ids.filter((id) => !woven.has(id))
      : step.count > 0 || woven.size < ids.length
        ? ids
        : [];

  const intrigues = groupsOf(desk, left, step.count).flatMap((members): Draft[] => {
    const group = strangersFirst(desk, members);
    const sheets = group.map((id) => sheetOf(desk, id));
    const played = parts
      .flatMap(({ characterId, text }) => (group.includes(characterId) ? [text] : []))
      .join('\n');
    const plot = deck.draw((one) =>
      one.parts.some((part) => isFrom(played, part)) ||
      one.clashes?.some((words, role) => words.test(sheets[role] ?? ''))
        ? NEVER
        : (one.styles.includes(options.style) ? -0.4 : 0) + (genre.plots.includes(one) ? -0.5 : 0),
    );
    const details = drawDetails(desk);
    const slots = { ...details, ...castRoles(desk, group) };
    const leads = group.map((_id, index) =>
      group.length > 1 ? leadAbout(nth(group, index + 1)) : undefined,
    );
    const key = newId();
    const description = paragraphs(
      say(plot.truth, slots),
      plot.props &&
        sentences(
          say(`**À préparer.** ${plot.props}`, slots),
          group.length < plot.parts.length && 'Confiez à un figurant ce qu’aucun rôle ne détient.',
        ),
      leads.some(Boolean) &&
        say(
          'Certains de ces rôles reçoivent aussi une piste vers le secret d’un autre : de quoi faire pression.',
        ),
    );
    const title = titles.claim(plot.titles.map((one) => say(one, details)));
    return [
      {
        kind: 'INTRIGUE',
        key,
        values: { title, importance: 'SECONDARY', description, ...courseOf(desk, plot, slots) },
      },
      ...group.map((id, index) => {
        const lead = leads[index];
        return partDraft(
          key,
          id,
          paragraphs(say(nth(plot.parts, index), slots), lead && `**Une piste.** ${lead}`),
        );
      }),
    ];
  });
  return [...intrigues, ...woven.values()];
}
