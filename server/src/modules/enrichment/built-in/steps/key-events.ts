import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { ANY_STORY_SCENES, ANY_STORY_TWISTS, SCENES, TWISTS } from '../texts/scenes.js';
import { entryDraft, newEntries } from './entries.js';
import { findMainPlot } from './plots.js';

export function writeKeyEvents(desk: Desk, { count }: StepOf<'KEY_EVENTS'>): Draft[] {
  const { genre, hasCrisis, dice, depth } = desk;
  const main = findMainPlot(desk);
  const [clue, turn] = main?.plot.scenes ?? [];
  const { opening, ultimatum, hearing, bargain, vote } = SCENES;
  const byNeed = hasCrisis ? [opening, vote, clue, turn, ultimatum, genre.ceremony, hearing, bargain] : [];
  const inOrder = [
    opening,
    clue,
    ultimatum,
    genre.ceremony,
    hearing,
    ...ANY_STORY_SCENES,
    turn,
    bargain,
    vote,
  ];
  const chosen = newEntries(desk, [...byNeed.filter((scene) => scene !== undefined), ...ANY_STORY_SCENES])
    // The main intrigue counts on its two scenes, between the opening and the vote.
    .slice(0, Math.max(count, main ? 4 : 1))
    .sort((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b));
  const twists = newEntries(desk, [
    ...(main ? [main.plot.twist] : []),
    ...(hasCrisis ? dice.shuffle(TWISTS) : []),
    ...dice.shuffle(ANY_STORY_TWISTS),
  ]).slice(0, depth + 1);
  return [
    ...chosen.map((scene) => entryDraft(desk, 'KEY_EVENT', scene, main?.roles)),
    ...twists.map((twist) => entryDraft(desk, 'TWIST', twist, main?.roles)),
  ];
}
