import { type Draft, linkKey, type Rows } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { Deck } from '../engine/deck.js';
import { type Desk, drawDetails } from '../engine/desk.js';
import { isFrom, paragraphs, phraseOf, sentences } from '../engine/grammar.js';
import { openFactionOf, textOf } from '../engine/read-game.js';
import { FLAWS, LOYALTIES, OPINIONS, STANCES, WISHES } from '../texts/outlooks.js';
import { PASTS } from '../texts/pasts.js';
import { TONES } from '../texts/universe.js';
import { campOf } from './factions.js';
import { tradeOf } from './portraits.js';
import { secretKeeper } from './secrets.js';

type Backstory = Pick<Rows['CHARACTER'], 'background' | 'motivations' | 'secrets'>;

/** `isPastKept` when the character's background or motivations stay, so that the other must agree with it. */
export function biographer(
  desk: Desk,
): (id: string, row: Rows['CHARACTER'], isPastKept: boolean) => Backstory {
  const { game, genre, options, dice, depth, hasCrisis, say, suits } = desk;
  const written = textOf(game.CHARACTER);
  const deckOf = (cards: string[]): Deck<string> => new Deck(dice, cards, written);
  const pasts = new Deck(dice, PASTS.filter(suits), written, ([past]) => past);
  const [origins, loyalties, opinions] = [deckOf(genre.origins), deckOf(LOYALTIES), deckOf(OPINIONS)];
  const [flaws, stances, wishes] = [deckOf(FLAWS), deckOf(STANCES), deckOf(WISHES)];
  const [moods, drawSecrets] = [deckOf(TONES[options.style].feelings), secretKeeper(desk)];

  return (id, row, isPastKept) => {
    const own = [row.background, ...row.motivations].join('\n');
    const kept = isPastKept ? PASTS.find((texts) => texts.some((text) => isFrom(own, text))) : undefined;
    const [past, goal] = kept ?? pasts.draw();
    const hasOwnPast = isPastKept && !kept && row.background !== null;
    const trade = tradeOf(desk, row);
    const faction = game.FACTION.get(openFactionOf(game, id) ?? '');
    const slots = { ...drawDetails(desk), camp: faction && phraseOf(faction.name, 'la faction') };
    const background = paragraphs(
      sentences(trade && origins.draw(), past),
      sentences(trade?.[2], faction && loyalties.draw()),
      options.focus !== 'SCENARIO' && flaws.draw(),
      sentences(hasCrisis && opinions.draw(), moods.draw()),
    );
    const motivations = [
      hasOwnPast ? wishes.draw() : goal,
      hasCrisis ? stances.draw() : wishes.draw(),
      ...(options.focus === 'CHARACTERS' ? [wishes.draw()] : []),
    ];
    return {
      background: say(background, slots),
      motivations: [...new Set(motivations)].map((text) => say(text, slots)),
      secrets: drawSecrets(Math.max(1, depth + (row.importance === 'MAIN' ? 1 : 0))),
    };
  };
}

const CHARACTERS_PER_CONSPIRATOR = 7;

function hiddenMemberships(desk: Desk, ids: string[]): Draft[] {
  const { game, dice } = desk;
  const [factionId] = [...game.FACTION].find(([, faction]) => campOf(desk, faction)?.aim === 'BETRAY') ?? [];
  if (!factionId) return [];
  const size = [...game.MEMBERSHIP.values()].filter((one) => one.factionId === factionId).length;
  const wanted = Math.max(2, Math.round(game.CHARACTER.size / CHARACTERS_PER_CONSPIRATOR)) - size;
  return dice
    .shuffle(ids.filter((id) => !game.MEMBERSHIP.has(linkKey(factionId, id))))
    .slice(0, Math.max(0, wanted))
    .map((characterId) => ({
      kind: 'MEMBERSHIP',
      key: linkKey(factionId, characterId),
      values: { factionId, characterId, isSecret: true },
    }));
}

export function writeBackstories(desk: Desk, { ids }: StepOf<'BACKSTORIES'>): Draft[] {
  const tell = biographer(desk);
  const backstories = ids.flatMap((key): Draft[] => {
    const row = desk.game.CHARACTER.get(key);
    if (!row) return [];
    const { background, motivations, secrets } = tell(key, row, true);
    const missing = {
      ...(!row.background && { background }),
      ...(row.motivations.length === 0 && { motivations }),
      ...(row.secrets.length === 0 && { secrets }),
    };
    const values =
      Object.keys(missing).length > 0 ? missing : { secrets: [...row.secrets, ...secrets.slice(0, 1)] };
    return [{ kind: 'CHARACTER', key, values }];
  });
  return [...backstories, ...hiddenMemberships(desk, ids)];
}
