import type { Rows } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import { isFrom } from '../engine/grammar.js';
import { textOf } from '../engine/read-game.js';
import { Titles } from '../engine/titles.js';
import { ENTRY_NOTES, ENTRY_QUALIFIERS, PHASE_NOTES, PHASE_TITLES, PLACE_NOTES } from '../texts/additions.js';
import { ENTRY_OPENINGS, PHASE_OPENINGS } from '../texts/openings.js';
import { FREE_PLAY } from '../texts/phases.js';
import { ANY_STORY_SCENES, ANY_STORY_TWISTS, TWISTS } from '../texts/scenes.js';
import { newEntries } from './entries.js';
import { extend } from './extend.js';

/** A stock scene or twist that no phase cites gives way to another. Any other entry keeps its facts. */
export function redrawEntry(desk: Desk, row: Rows['ENTRY'], fields: string[]): Partial<Rows['ENTRY']> {
  const { game, dice, hasCrisis, say } = desk;
  const stock = row.kind === 'TWIST' ? [...ANY_STORY_TWISTS, ...(hasCrisis ? TWISTS : [])] : ANY_STORY_SCENES;
  const isFree =
    ['title', 'description'].every((field) => fields.includes(field)) &&
    stock.some(([, text]) => isFrom(row.description, text)) &&
    !textOf(game.PHASE).includes(row.title);
  const [other] = isFree ? dice.shuffle(newEntries(desk, stock)) : [];
  if (other) return { title: say(other[0]), description: say(other[1]) };
  return {
    title: new Titles([...game.ENTRY.values()].map(({ title }) => title)).claim(
      // Other texts call it by its title, which must therefore still hold the old one.
      dice
        .shuffle(ENTRY_QUALIFIERS[row.kind])
        .map((word) => `${row.title.replace(/ \(.*\)$/, '')} (${word})`),
    ),
    description: extend(desk, row.description, ENTRY_NOTES[row.kind], {}, ENTRY_OPENINGS[row.kind]),
    ...(row.kind === 'PLACE' && { significance: extend(desk, row.significance, PLACE_NOTES) }),
  };
}

export function redrawPhase(desk: Desk, row: Rows['PHASE']): Partial<Rows['PHASE']> {
  const { game, dice, say } = desk;
  const titles = new Titles([...game.PHASE.values()].map(({ title }) => title));
  const [first, ...rest] = row.description?.split('\n\n') ?? [];
  const others = FREE_PLAY.filter(([, text]) => !isFrom(first, text));
  if (others.length < FREE_PLAY.length) {
    const [title, text] = dice.cheapest(others, ([one]) => Number(titles.has(one)));
    return { title: titles.claim([title]), description: [say(text), ...rest].join('\n\n') };
  }
  return {
    title: titles.claim(dice.shuffle(PHASE_TITLES[row.type]).map((title) => say(title))),
    description: extend(desk, row.description, PHASE_NOTES, {}, PHASE_OPENINGS[row.type]),
  };
}
