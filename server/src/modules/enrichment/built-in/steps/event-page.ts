import { counted, fold } from '../../../../kernel/french.js';
import type { Facts } from '../../game/game.js';
import type { Desk } from '../engine/desk.js';
import { paragraphs, sentences } from '../engine/grammar.js';
import { OWN_HOOKS } from '../texts/own-story.js';
import { CRISES, HOOKS, LEVELS, PROMISES, TONES } from '../texts/universe.js';
import { ownOpening } from './own-story.js';

export function durationOf({ durationHours: hours }: Facts): string {
  if (hours === 1) return 'une heure';
  return hours >= 48 && hours % 24 === 0 ? counted(hours / 24, 'jour') : counted(hours, 'heure');
}

export function eventTitle({ game, setting, options, dice, say }: Desk): string {
  const present = fold(game.EVENT.get('title')?.text ?? '');
  const titles = [...setting.titles, TONES[options.style].title].map((title) => say(title));
  return dice.pick(titles.filter((title) => fold(title) !== present));
}

export function eventDescription(desk: Desk): string {
  const { game, setting, options, dice, hasCrisis, say } = desk;
  const { facts } = game;
  const format = { cast: counted(facts.playerCount, 'personnage'), duration: durationOf(facts) };
  return paragraphs(
    hasCrisis
      ? say(paragraphs(setting.opening, sentences(dice.pick(CRISES), dice.pick(HOOKS))))
      : paragraphs(ownOpening(desk), say(dice.pick(OWN_HOOKS))),
    say(
      sentences(
        `Un jeu de rôle grandeur nature ${TONES[options.style].adjective} de <duration>, pour <cast>.`,
        PROMISES[options.focus],
        LEVELS[facts.difficulty],
      ),
      format,
    ),
  );
}
