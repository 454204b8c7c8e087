import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { type Desk, drawDetails } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { bullets, paragraphs } from '../engine/grammar.js';
import { Titles } from '../engine/titles.js';
import { LATECOMERS } from '../texts/additions.js';
import { MAIN_PLOTS } from '../texts/main-plots.js';
import { PREMISE, SEQUEL, SKELETON_NOTICE, WITNESSES } from '../texts/witnesses.js';
import { castRoles, courseOf, findMainPlot, partDraft } from './plots.js';
import { quotation } from './universe.js';

export function writeMainIntrigue(desk: Desk, step: StepOf<'MAIN_INTRIGUE'>): Draft[] {
  const { game, setting, options, dice, newId, say, suits } = desk;
  // One disappearance cannot have two truths.
  const isSequel = findMainPlot(desk) !== undefined;
  const plot = isSequel
    ? SEQUEL
    : dice.cheapest(MAIN_PLOTS.filter(suits), ({ styles }) => (styles.includes(options.style) ? 0 : 1));
  const witnesses = isSequel ? [] : WITNESSES.slice(0, Math.max(0, step.ids.length - plot.parts.length));
  const roles = [...plot.parts, ...witnesses.map(({ part }) => part)];
  const ids = [...dice.shuffle(step.ids.slice(0, 4)), ...step.ids.slice(4)];
  const slots = { ...drawDetails(desk), ...castRoles(desk, ids) };
  const premise = setting.marks.length === 0 && !isSequel && say(PREMISE);
  const titles = new Titles([...game.INTRIGUE.values()].map(({ title }) => title));
  const key = newId();

  const description = paragraphs(
    premise,
    say(plot.truth, slots),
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
    ...ids.map((id, index) =>
      partDraft(key, id, paragraphs(premise, say(roles[index] ?? nth(LATECOMERS, index), slots))),
    ),
  ];
}
