import { fold } from '../../../../kernel/french.js';
import type { Game } from '../../game/game.js';
import type { Options } from '../../plan/step.js';
import { CONTEMPORARY } from '../genres/contemporary.js';
import type { Genre, Setting } from '../genres/genre.js';
import { GENRES } from '../genres/genres.js';
import { OWN_SETTING } from '../texts/own-story.js';
import { isForTheYoung, isGentle } from './audience.js';
import { Dice } from './dice.js';
import { isFrom } from './grammar.js';
import { textOf } from './read-game.js';

function matches(keywords: string, folded: string): number {
  return keywords
    .split(', ')
    .filter((word) => ` ${folded} `.includes(word.endsWith('*') ? ` ${word.slice(0, -1)}` : ` ${word} `))
    .length;
}

/** The setting that the story already has, else the one that its words suggest, else the seed's. */
export function findSetting(game: Game, options: Options, seed: number): { genre: Genre; setting: Setting } {
  const universe = textOf(game.UNIVERSE);
  const story = textOf(game.FACTION, game.CHARACTER, game.INTRIGUE, game.ENTRY);
  const isTeams =
    game.INTRIGUE.size > 0 ||
    ['context', 'worldbuilding'].some((key) => game.UNIVERSE.get(key)?.text?.trim());
  for (const written of [universe, story, ...(isTeams ? [] : [textOf(game.EVENT)])])
    for (const genre of GENRES) {
      const setting = genre.settings.find(({ marks, stake }) =>
        [...marks, stake.slice('le '.length)].some((mark) => written.includes(mark)),
      );
      if (setting) return { genre, setting };
    }

  const dice = new Dice(seed, 'setting');
  const { theme, tags } = game.facts;
  const sources = [
    [options.context ?? '', 5],
    [theme ?? '', 6],
    [tags.join(' '), 3],
    [textOf(game.EVENT), 2],
    [universe, 1],
  ] as const;
  const folded = sources.map(([text, weight]) => [fold(text), weight] as const);
  const scoreOf = ({ keywords }: { keywords: string }): number =>
    folded.reduce((sum, [text, weight]) => sum + weight * matches(keywords, text), 0);
  const isUsed = ({ camps, trades, outfits, sensations, staging }: Genre): boolean =>
    [staging, ...sensations].some((line) => isFrom(universe, line)) ||
    camps.some(({ description }) => isFrom(story, description)) ||
    outfits.some((outfit) => isFrom(story, outfit)) ||
    trades.some(([, , leverage]) => isFrom(story, leverage));
  // A theme that no genre knows is least betrayed by the present day.
  const fallback = theme?.trim() ? CONTEMPORARY : undefined;
  const genre =
    GENRES.find(isUsed) ?? dice.cheapest(GENRES, (one) => -scoreOf(one) - (one === fallback ? 0.5 : 0));
  if (isTeams) return { genre, setting: OWN_SETTING };
  const isYoung = isForTheYoung(game.facts, options);
  const costOf = (one: Setting): number => (isYoung && !isGentle(one) ? Infinity : -scoreOf(one));
  return { genre, setting: dice.cheapest(genre.settings, costOf) };
}
