import { fold } from '../../../../kernel/french.js';
import type { Facts } from '../../game/game.js';
import type { Options } from '../../plan/step.js';
import type { Genre } from '../genres/genre.js';

const GROWN_UP_AGE = 16;
const YOUNG_THEME =
  /\b(?:enfants?|(?<!de )familles?|(?<!drame )familial\w*|jeunesse|jeune public|tout public|ados?|adolescents?|scolaire)\b/;
const YOUNG_WISH = /\b(?:pour (?:des |les )?(?:enfants|ados|adolescents)|jeune public)\b/;

// Words rather than flags alone, so that a card added later is kept from the young by default.
const MATURE =
  /"isMature"|"ROMANTIC"|(?<!\p{L})(?:(?:entre)?tu(?:e|é|er|ez|ent|erait)e?s?|sang|plaie|pendus?|victimes?|amante?s?|amour(?:eu\p{L}+)?|baisers?|(?:meurtr|assassin|cadavre|empoisonn|poison|égorg|massacr|tortur|fusil|cercueil|défigur|fiancé|fiançailles|sédui)\p{L}*)(?!\p{L})|enfant mort|mort ou vif|un mort|des morts|-mort|enterré|enterrements|pour mort|cœur qui bat/iu;

export function isForTheYoung({ minimumAge, theme, tags }: Facts, { context }: Options): boolean {
  if (minimumAge !== null) return minimumAge < GROWN_UP_AGE;
  return YOUNG_THEME.test(fold([theme, ...tags].join(' '))) || YOUNG_WISH.test(fold(context ?? ''));
}

/** With no romance, killing or gore. */
export function isGentle(card: object | string): boolean {
  return !MATURE.test(JSON.stringify(card));
}

export function gentleGenre(genre: Genre): Genre {
  return {
    ...genre,
    camps: genre.camps.map((camp) => ({ ...camp, trades: camp.trades.filter(isGentle) })),
    trades: genre.trades.filter(isGentle),
    origins: genre.origins.filter(isGentle),
    eras: genre.eras.filter(isGentle),
    customs: genre.customs.filter(isGentle),
    sensations: genre.sensations.filter(isGentle),
    penalty: 'un mois de corvées',
  };
}
