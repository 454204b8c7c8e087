import type { Game } from '../../game/game.js';
import type { Options } from '../../plan/step.js';
import { type Genre, PLACE_ROLES, type Setting } from '../genres/genre.js';
import { OWN_PLACES } from '../texts/own-story.js';
import { gentleGenre, isForTheYoung, isGentle } from './audience.js';
import { Dice, nth } from './dice.js';
import { findSetting } from './find-setting.js';
import { fill, isFrom, phraseOf, type Slot, type Slots } from './grammar.js';
import { entriesOf } from './read-game.js';

/** All that a step writes with. */
export interface Desk {
  game: Game;
  options: Options;
  genre: Genre;
  setting: Setting;
  dice: Dice;
  newId: () => string;
  /** 0, 1 or 2, by complexity. */
  depth: number;
  /** Whether the story has the vanished figure and the stake. The team's own has neither. */
  hasCrisis: boolean;
  /** Whether it suits the players' age, and names no crisis that the story lacks. */
  suits: (card: object) => boolean;
  /** Fills a template with the setting's nouns and `slots`. */
  say: (template: string, slots?: Slots) => string;
}

const CRISIS = /<(?:figure|stake|threat|envoy)|assemblée|\bvote/;

const ROOM =
  /^(?:l[ea] |l['’])(?:grande? |petite? )?(?:salle|salon|chambre|cuisine|bureau|cave|grenier|bibliothèque|chapelle|taverne|auberge|atelier|jardin|cour|hall)(?: |$)/i;

/** The genre's places, unless the team has its own. */
function placeSlots(game: Game, genre: Genre): Slots {
  const places = entriesOf(game, 'PLACE');
  const known = [...Object.values(genre.places), ...genre.otherPlaces];
  const teams = places.filter((place) => !known.some(([title]) => title === place.title));
  return Object.fromEntries(
    PLACE_ROLES.map((role, index): [string, Slot] => {
      const [title, description] = genre.places[role];
      const own = places.find((place) => place.title === title || isFrom(place.description, description));
      if (own ?? teams.length === 0) return [role, phraseOf(own?.title ?? title, 'le lieu')];
      const near = phraseOf(nth(teams, index).title, 'le lieu');
      return [role, ROOM.test(near) ? near : { near }];
    }),
  );
}

export function openDesk(game: Game, options: Options, seed: number, job: string, newId: () => string): Desk {
  const { genre: usual, setting } = findSetting(game, options, seed);
  const [isYoung, hasCrisis] = [isForTheYoung(game.facts, options), setting.marks.length > 0];
  const genre = { ...(isYoung ? gentleGenre(usual) : usual), ...(!hasCrisis && OWN_PLACES) };
  const { site, here, figure, stake, threat } = setting;
  const { envoy, penalty } = genre;
  const nouns = { site, here, figure, stake, threat, envoy, penalty, ...placeSlots(game, genre) };
  return {
    game,
    options,
    genre,
    setting,
    newId,
    dice: new Dice(seed, `${job}/${game.CHARACTER.size}/${game.PART.size}`),
    depth: ['SIMPLE', 'MEDIUM', 'COMPLEX'].indexOf(options.complexity),
    hasCrisis,
    suits: (card) => (!isYoung || isGentle(card)) && (hasCrisis || !CRISIS.test(JSON.stringify(card))),
    say: (template, slots) => fill(template, { ...nouns, ...slots }, setting.short),
  };
}

/** What varies between two uses of one template. */
export function drawDetails({ dice, genre }: Desk): Slots {
  const item = dice.pick(genre.valuables);
  const theItem = item.replace(/^un (?=[aeéiou])/, 'l’').replace(/^un /, 'le ');
  return { item, theItem, sum: dice.pick(genre.sums), extra: dice.pick(genre.extras) };
}
