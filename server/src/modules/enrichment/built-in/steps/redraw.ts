import { listOf } from '../../../../kernel/french.js';
import { type Kind, type Rows, type Subject, UNIVERSE_BLOCKS } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import { isFrom, sentences } from '../engine/grammar.js';
import { partsOf, personOf } from '../engine/read-game.js';
import { Titles } from '../engine/titles.js';
import * as additions from '../texts/additions.js';
import { SPARE_NAMES } from '../texts/aims.js';
import { ANY_STORY_PLOTS } from '../texts/any-story-plots.js';
import { MAIN_PLOTS } from '../texts/main-plots.js';
import { MESSAGES } from '../texts/messages.js';
import * as openings from '../texts/openings.js';
import { PLAIN_SIDES, TIES } from '../texts/ties.js';
import { biographer } from './backstories.js';
import { eventDescription, eventTitle } from './event-page.js';
import { extend } from './extend.js';
import { campOf, factionDescription, membersText } from './factions.js';
import { sidePlotsOf } from './intrigues.js';
import { messageContent, reminderMessage } from './messages.js';
import { namer } from './names.js';
import { portraitist, tradeOf } from './portraits.js';
import { redrawEntry, redrawPhase } from './redraw-schedule.js';
import { tellTie } from './relationships.js';
import { universeBlock } from './universe.js';

function retitle({ dice, say }: Desk, rows: Iterable<{ title: string }>, titles: string[]): string {
  return new Titles([...rows].map(({ title }) => title)).claim(
    dice.shuffle(titles).map((title) => say(title)),
  );
}

type Redraw<K extends Kind> = (desk: Desk, row: Rows[K], key: string, fields: string[]) => Partial<Rows[K]>;

const REDRAWS: { [K in Kind]: Redraw<K> } = {
  EVENT: (desk, _row, key) => ({ text: key === 'title' ? eventTitle(desk) : eventDescription(desk) }),
  UNIVERSE: (desk, _row, key) => ({
    text: universeBlock(desk, UNIVERSE_BLOCKS.find((one) => one === key) ?? 'context'),
  }),
  FACTION: (desk, row, key) => ({
    name: new Titles([...desk.game.FACTION.values()].map(({ name }) => name)).claim(
      desk.dice.shuffle(SPARE_NAMES),
    ),
    description: campOf(desk, row)
      ? factionDescription(desk, row)
      : extend(desk, row.description, additions.FACTION_NOTES),
    membersText: membersText(desk, key),
  }),
  CHARACTER: (desk, row, key, fields) => {
    const [{ describe, dress }, trade] = [portraitist(desk), tradeOf(desk, row)];
    // The first sentence of the team's own description says who the character is.
    const [identity] = trade ? [] : (row.description ?? '').split(/(?<=[.!?])\s/);
    const isPastKept = !(fields.includes('background') && fields.includes('motivations'));
    return {
      name: namer(desk)(row.gender),
      description: sentences(identity?.replace(/(?<=\p{L})$/u, '.'), describe(trade)),
      costume: dress(trade),
      ...biographer(desk)(key, row, isPastKept),
    };
  },
  RELATIONSHIP: (desk, row, _key, fields) => {
    const { game, dice, say, suits } = desk;
    const ties = TIES.filter((tie) => tie.type === row.type && suits(tie) && !isFrom(row.textA, tie.a));
    const isFree = (['description', 'textA', 'textB'] as const).every(
      (field) => fields.includes(field) || !row[field],
    );
    if (isFree && fields.includes('textA') && fields.includes('textB') && ties.length > 0)
      return tellTie(desk, dice.pick(ties), row.characterAId, row.characterBId);
    const [A, B] = [personOf(game, row.characterAId), personOf(game, row.characterBId)];
    const side = (text: string | null, other: typeof A): string =>
      extend(desk, text ?? say(PLAIN_SIDES[row.type], { A: other }), additions.TIE_CUES, { A: other });
    return {
      description: extend(desk, row.description, additions.TIE_NOTES, { A, B }),
      textA: side(row.textA, B),
      textB: side(row.textB, A),
    };
  },
  INTRIGUE: (desk, row, key) => {
    const { game, dice, say } = desk;
    const plot = [...MAIN_PLOTS, ...ANY_STORY_PLOTS, ...sidePlotsOf(desk)].find(({ truth }) =>
      isFrom(row.description, truth),
    );
    const titles = plot?.titles.filter((title) => !title.includes('<')) ?? [];
    const names = partsOf(game, key).map(({ characterId }) => say('<A>', { A: personOf(game, characterId) }));
    const summary =
      names.length > 0 ? say('Cette intrigue met en jeu <cast>.', { cast: listOf(names) }) : null;
    const steps = row.phases.filter((step) => !additions.COMPLICATIONS.some((one) => isFrom(step, one)));
    const course = steps.length > 0 ? steps : additions.PLAIN_STEPS.map((step) => say(step));
    return {
      title: retitle(desk, game.INTRIGUE.values(), titles.length > 1 ? titles : additions.PLAIN_TITLES),
      description: extend(
        desk,
        row.description ?? summary,
        additions.INTRIGUE_NOTES,
        {},
        openings.INTRIGUE_OPENINGS,
      ),
      phases: course.toSpliced(Math.max(1, course.length - 1), 0, say(dice.pick(additions.COMPLICATIONS))),
      resolution: extend(desk, row.resolution, additions.ENDINGS, {}, openings.RESOLUTION_OPENINGS),
    };
  },
  PART: (desk, row) => {
    const others = partsOf(desk.game, row.intrigueId).filter(
      ({ characterId }) => characterId !== row.characterId,
    );
    if (others.length === 0)
      return { text: extend(desk, row.text, additions.LONE_CUES, {}, openings.PART_OPENINGS) };
    const A = personOf(desk.game, desk.dice.pick(others).characterId);
    // A latecomer's part holds no fact of the intrigue, so another can take its place.
    if (!row.text || additions.LATECOMERS.some((part) => isFrom(row.text, part)))
      return { text: extend(desk, row.text, additions.LATECOMERS, { A }) };
    return { text: extend(desk, row.text, additions.PART_CUES, { A }, openings.PART_OPENINGS) };
  },
  ENTRY: (desk, row, _key, fields) => redrawEntry(desk, row, fields),
  PHASE: redrawPhase,
  TEMPLATE: (desk, row) => ({
    title: retitle(desk, desk.game.TEMPLATE.values(), MESSAGES[row.type].subjects),
    content: messageContent(desk, row.type),
  }),
  REMINDER: (desk) => ({ message: reminderMessage(desk) }),
  MEMBERSHIP: () => ({}),
  APPEARANCE: () => ({}),
};

/** One new draw of a row's texts. It may give more than `fields`, and the same text again. */
export function redraw<K extends Kind>(
  desk: Desk,
  { kind, key }: Subject & { kind: K },
  fields: string[],
): Partial<Rows[K]> {
  const rows: { [One in Kind]: ReadonlyMap<string, Rows[One]> } = desk.game;
  const row = rows[kind].get(key);
  return row ? REDRAWS[kind](desk, row, key, fields) : {};
}
