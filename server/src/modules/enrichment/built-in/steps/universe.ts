import { listOf, quoted } from '../../../../kernel/french.js';
import { escapeMarkdown } from '../../../story/index.js';
import type { UniverseBlock } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import { bullets, paragraphs, sentences } from '../engine/grammar.js';
import { OWN_CUSTOMS, OWN_HOOKS, OWN_LIBERTIES } from '../texts/own-story.js';
import { ASSEMBLY_RULE, CRISES, HOOKS, PROMISES, TONES } from '../texts/universe.js';
import { extend } from './extend.js';
import { publicCamps } from './own-story.js';

/** A user's words, on one line. */
export function quotation(text: string): string {
  return quoted(escapeMarkdown(text.replace(/\s+/g, ' ').trim()));
}

/** The team's block keeps its text and gains a paragraph. An empty one starts from what visitors know. */
function ownBlock(desk: Desk, block: UniverseBlock): string {
  const { game, genre, options, dice, depth, say } = desk;
  const [tone, camps] = [TONES[options.style], publicCamps(desk)];
  const present = game.UNIVERSE.get(block)?.text ?? '';
  const customs = dice.shuffle(OWN_CUSTOMS).slice(0, 2 + depth);
  const sides = camps.length > 1 && say('Il faut compter avec <camps>.', { camps: listOf(camps) });
  const start = {
    context: paragraphs(game.EVENT.get('description')?.text?.split('\n\n')[0], sides),
    atmosphere: say(PROMISES[options.focus]),
    worldbuilding: paragraphs(sides, say(sentences(...customs))),
    ambiance: say(genre.staging),
  };
  const endings = {
    context: OWN_HOOKS,
    atmosphere: tone.moods,
    worldbuilding: OWN_LIBERTIES,
    ambiance: tone.stagings,
  };
  const wish = block === 'context' && wishOf(desk);
  return extend(
    desk,
    paragraphs(present || start[block], wish && !present.includes(wish) && wish),
    endings[block],
  );
}

function wishOf({ options: { context }, say }: Desk): string | null {
  return context && say('L’équipe donne le ton : <wish>', { wish: quotation(context) });
}

export function universeBlock(desk: Desk, block: UniverseBlock): string {
  if (!desk.hasCrisis) return ownBlock(desk, block);
  const { game, genre, setting, options, dice, depth, say } = desk;
  const tone = TONES[options.style];
  const { location } = game.facts;
  switch (block) {
    case 'context':
      return paragraphs(
        say(paragraphs(setting.opening, setting.power, sentences(dice.pick(CRISES), dice.pick(HOOKS)))),
        wishOf(desk),
      );
    case 'atmosphere':
      return paragraphs(
        say(sentences(...dice.shuffle(genre.sensations).slice(0, 3))),
        say(sentences(dice.pick(tone.moods), PROMISES[options.focus])),
      );
    case 'worldbuilding':
      return paragraphs(
        say('Ce que tout le monde sait <here> :'),
        bullets([...dice.shuffle(genre.customs).slice(0, 3 + depth), ASSEMBLY_RULE].map((line) => say(line))),
      );
    case 'ambiance':
      return paragraphs(
        say(genre.staging),
        say(dice.pick(tone.stagings)),
        location &&
          say('Le jeu se tient à cette adresse : <address>. Une fois en costume, vous êtes <here>.', {
            address: escapeMarkdown(location),
          }),
      );
  }
}
