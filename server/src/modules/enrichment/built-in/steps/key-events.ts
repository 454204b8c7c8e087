import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { entriesOf } from '../engine/read-game.js';
import { OWN_SCENES } from '../texts/own-story.js';
import { ANY_STORY_SCENES, ANY_STORY_TWISTS, SCENES, TWISTS } from '../texts/scenes.js';
import { entryDraft, newEntries } from './entries.js';
import { leadingIntrigue, publicCamps } from './own-story.js';
import { castRoles, findMainPlot } from './plots.js';

export function writeKeyEvents(desk: Desk, { count }: StepOf<'KEY_EVENTS'>): Draft[] {
  const { game, genre, hasCrisis, dice, depth, suits } = desk;
  const [main, leading, [camp, rival]] = [findMainPlot(desk), leadingIntrigue(desk), publicCamps(desk)];
  const [clue, turn] = main?.plot.scenes ?? [];
  const { opening, ultimatum, hearing, bargain, vote } = SCENES;
  const { review, meeting, parley, finale } = OWN_SCENES;
  const needsFinale = leading && entriesOf(game, 'KEY_EVENT').length === 0;
  const byNeed = hasCrisis
    ? [opening, vote, clue, turn, ultimatum, genre.ceremony, hearing, bargain]
    : [needsFinale && finale, clue, turn, leading?.ids[1] && meeting, rival && parley, leading && review];
  const early = [opening, clue, ultimatum, parley, genre.ceremony, hearing, review];
  const inOrder = [...early, ...ANY_STORY_SCENES, meeting, turn, bargain, vote, finale];
  const chosen = newEntries(desk, [
    ...byNeed.filter((scene) => typeof scene === 'object').filter(suits),
    ...ANY_STORY_SCENES,
  ])
    // The main intrigue counts on its two scenes, between the opening and the end.
    .slice(0, Math.max(count, main ? 4 : 1))
    .sort((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b));
  const twists = newEntries(desk, [
    ...(main ? [main.plot.twist] : []),
    ...(hasCrisis ? dice.shuffle(TWISTS) : []),
    ...dice.shuffle(ANY_STORY_TWISTS),
  ]).slice(0, depth + 1);
  const own = { ...castRoles(desk, leading?.ids.slice(0, 2) ?? []), plot: leading?.title, camp, rival };
  return [
    ...chosen.map((scene) =>
      entryDraft(desk, 'KEY_EVENT', scene, scene === clue || scene === turn ? main?.roles : own),
    ),
    ...twists.map((twist) => entryDraft(desk, 'TWIST', twist, main?.roles)),
  ];
}
