import { listOf } from '../../../../kernel/french.js';
import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { type Desk, drawDetails } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { bullets, isFrom, paragraphs, sentences } from '../engine/grammar.js';
import { textOf } from '../engine/read-game.js';
import { Titles } from '../engine/titles.js';
import { LATECOMERS } from '../texts/additions.js';
import { ANY_STORY_PLOTS } from '../texts/any-story-plots.js';
import { MAIN_PLOTS } from '../texts/main-plots.js';
import type { SidePlot } from '../texts/plot.js';
import { SEQUEL, SKELETON_NOTICE, WITNESSES } from '../texts/witnesses.js';
import { leadingIntrigue, publicCamps } from './own-story.js';
import { castRoles, courseOf, findMainPlot, partDraft } from './plots.js';
import { quotation } from './universe.js';

/** One disappearance cannot have two truths, and the team's own story has none. */
function plotsFor(desk: Desk): SidePlot[] {
  if (!desk.hasCrisis) return ANY_STORY_PLOTS;
  return leadingIntrigue(desk) || findMainPlot(desk) ? [SEQUEL, ...ANY_STORY_PLOTS] : MAIN_PLOTS;
}

/** For the team: where the new intrigue stands in what the story has already. */
function bearings(desk: Desk): string | false {
  const [leading, camps] = [leadingIntrigue(desk), publicCamps(desk)];
  const text = sentences(
    leading && 'Cette intrigue se joue en marge de <plot>, dont elle ne change ni les faits ni l’issue.',
    camps.length > 1 && 'Servez-vous-en pour éprouver les camps : <camps>.',
  );
  return (
    text !== '' &&
    desk.say(`**Dans votre histoire.** ${text}`, { plot: leading?.title, camps: listOf(camps) })
  );
}

export function writeMainIntrigue(desk: Desk, step: StepOf<'MAIN_INTRIGUE'>): Draft[] {
  const { game, options, dice, newId, say, suits } = desk;
  const [plots, written] = [plotsFor(desk), textOf(game.INTRIGUE)];
  const plot = dice.cheapest(
    plots.filter(suits),
    ({ styles, truth }) => (isFrom(written, truth) ? 2 : 0) + (styles.includes(options.style) ? 0 : 1),
  );
  const isCrisis = plots === MAIN_PLOTS;
  const witnesses = isCrisis ? WITNESSES.slice(0, Math.max(0, step.ids.length - plot.parts.length)) : [];
  const roles = [...plot.parts, ...witnesses.map(({ part }) => part)];
  const ids = [...dice.shuffle(step.ids.slice(0, 4)), ...step.ids.slice(4)];
  const slots = { ...drawDetails(desk), ...castRoles(desk, ids) };
  const partOf = (index: number): string =>
    index < roles.length
      ? say(nth(roles, index), slots)
      : say(nth(LATECOMERS, index), castRoles(desk, [ids[index % roles.length]]));
  const titles = new Titles([...game.INTRIGUE.values()].map(({ title }) => title));
  const key = newId();

  const description = paragraphs(
    say(plot.truth, slots),
    !isCrisis && bearings(desk),
    witnesses.length > 0 && say('**Autour d’eux.**'),
    bullets(witnesses.map(({ summary }) => say(summary, slots))),
    plot.props && say(`**À préparer.** ${plot.props}`, slots),
    options.secretContext &&
      say('**Votre consigne secrète**, à tisser dans cette vérité : <wish>', {
        wish: quotation(options.secretContext),
      }),
    say(SKELETON_NOTICE),
  );
  const title = titles.claim(dice.shuffle(plot.titles).map((one) => say(one)));
  return [
    {
      kind: 'INTRIGUE',
      key,
      values: { title, importance: 'MAIN', description, ...courseOf(desk, plot, slots) },
    },
    ...ids.map((id, index) => partDraft(key, id, partOf(index))),
  ];
}
