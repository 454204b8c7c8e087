import { fold } from '../../../../kernel/french.js';
import type { Game } from '../../game/game.js';
import type { Options } from '../../plan/step.js';
import type { Genre, Setting } from '../genres/genre.js';
import { GENRES } from '../genres/genres.js';
import { Dice } from './dice.js';
import { isFrom } from './grammar.js';
import { textOf } from './read-game.js';

function matches(keywords: string, folded: string): number {
  return keywords
    .split(', ')
    .filter((word) => ` ${folded} `.includes(word.endsWith('*') ? ` ${word.slice(0, -1)}` : ` ${word} `))
    .length;
}

/** The team's own universe keeps its names: the generator adds none. */
function unnamedSetting({ unnamed }: Genre): Setting {
  return {
    ...unnamed,
    marks: [],
    keywords: '',
    titles: ['Ce que taisent les absents', 'L’Heure des comptes', 'La Dernière Assemblée', 'La Place vide'],
    here: 'ici',
    opening: 'Tous ceux qui comptent sont réunis, pour la première fois depuis longtemps.',
    power:
      'On dit que <stake> contient de quoi trancher toutes les vieilles querelles : qui le détient a le dernier mot.',
  };
}

/** The setting that the story already has, else the one that its words suggest, else the seed's. */
export function findSetting(game: Game, options: Options, seed: number): { genre: Genre; setting: Setting } {
  const universe = textOf(game.UNIVERSE);
  const story = textOf(game.FACTION, game.CHARACTER, game.INTRIGUE, game.ENTRY);
  for (const written of [universe, story, textOf(game.EVENT)])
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
  const isUsed = ({ camps, trades, outfits }: Genre): boolean =>
    camps.some(({ description }) => isFrom(story, description)) ||
    outfits.some((outfit) => isFrom(story, outfit)) ||
    trades.some(([, , leverage]) => isFrom(story, leverage));
  const genre = GENRES.find(isUsed) ?? dice.cheapest(GENRES, (one) => -scoreOf(one));
  const isTeams = universe.trim() !== '' || game.INTRIGUE.size > 0;
  return {
    genre,
    setting: isTeams ? unnamedSetting(genre) : dice.cheapest(genre.settings, (one) => -scoreOf(one)),
  };
}
