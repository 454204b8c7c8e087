import { type Draft, linkKey, type Rows } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import { bullets, isFrom, paragraphs, type Slots } from '../engine/grammar.js';
import { partsOf, personOf } from '../engine/read-game.js';
import { COMPLICATIONS } from '../texts/additions.js';
import { ANY_STORY_PLOTS } from '../texts/any-story-plots.js';
import { MAIN_PLOTS } from '../texts/main-plots.js';
import type { MainPlot, SidePlot } from '../texts/plot.js';

const ROLES = 'ABCDEFGHIJKL';
const STAND_INS = { A: 'un figurant de l’équipe', B: 'un inconnu de passage' };

/** `ids` are in the order of the plot's roles. */
export function castRoles({ game }: Desk, ids: readonly (string | undefined)[]): Slots {
  const held = ids.flatMap((id, index) => (id ? [[ROLES.charAt(index), personOf(game, id)] as const] : []));
  return { ...STAND_INS, ...Object.fromEntries(held) };
}

export function partDraft(intrigueId: string, characterId: string, text: string): Draft {
  return { kind: 'PART', key: linkKey(intrigueId, characterId), values: { intrigueId, characterId, text } };
}

export function courseOf(
  desk: Desk,
  plot: SidePlot,
  slots: Slots,
): Pick<Rows['INTRIGUE'], 'phases' | 'resolution'> {
  const { dice, depth, say } = desk;
  const complications = dice.shuffle(COMPLICATIONS).slice(0, depth === 2 ? 1 : 0);
  const steps = [...plot.steps.slice(0, -1), ...complications, ...plot.steps.slice(-1)];
  const tell = (texts: string[]): string[] => texts.map((text) => say(text, slots)).filter(Boolean);
  return {
    phases: tell(steps),
    resolution: paragraphs(say('Selon ce que font les joueurs :'), bullets(tell(plot.outcomes))),
  };
}

/** The generator's main intrigue, if the story has one, and who holds its roles. */
export function findMainPlot(desk: Desk): { plot: MainPlot; roles: Slots } | undefined {
  for (const [id, { description }] of desk.game.INTRIGUE) {
    const plot = [...MAIN_PLOTS, ...ANY_STORY_PLOTS].find(({ truth }) => isFrom(description, truth));
    if (!plot) continue;
    const parts = partsOf(desk.game, id);
    const ids = plot.parts.map((role) => parts.find(({ text }) => isFrom(text, role))?.characterId);
    return { plot, roles: castRoles(desk, ids) };
  }
  return undefined;
}
