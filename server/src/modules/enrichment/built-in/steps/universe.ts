import { quoted } from '../../../../kernel/french.js';
import { escapeMarkdown } from '../../../story/index.js';
import type { UniverseBlock } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import { bullets, paragraphs, sentences } from '../engine/grammar.js';
import { ASSEMBLY_RULE, CRISES, HOOKS, PROMISES, TONES } from '../texts/universe.js';

/** A user's words, on one line. */
export function quotation(text: string): string {
  return quoted(escapeMarkdown(text.replace(/\s+/g, ' ').trim()));
}

export function universeBlock(desk: Desk, block: UniverseBlock): string {
  const { game, genre, setting, options, dice, depth, say } = desk;
  const tone = TONES[options.style];
  const { location } = game.facts;
  switch (block) {
    case 'context':
      return paragraphs(
        say(setting.opening),
        say(setting.power),
        say(sentences(dice.pick(CRISES), dice.pick(HOOKS))),
        options.context && say('L’équipe donne le ton : <wish>', { wish: quotation(options.context) }),
      );
    case 'atmosphere':
      return paragraphs(
        say(sentences(...dice.shuffle(genre.sensations).slice(0, 3))),
        say(sentences(dice.pick(tone.moods), PROMISES[options.focus])),
      );
    case 'worldbuilding':
      return paragraphs(
        say('Ce que tout le monde sait <here> :'),
        bullets(
          [
            ...dice.shuffle(genre.customs).slice(0, 3 + depth),
            ...(desk.hasCrisis ? [ASSEMBLY_RULE] : []),
          ].map((line) => say(line)),
        ),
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
