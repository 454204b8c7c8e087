import { quoted } from '../../../../kernel/french.js';
import { escapeMarkdown, MENTION } from '../../../story/index.js';
import type { Desk } from '../engine/desk.js';
import { phraseOf } from '../engine/grammar.js';
import { partsOf } from '../engine/read-game.js';

/** The factions that everyone knows, as a sentence names them. */
export function publicCamps({ game }: Desk): string[] {
  return [...game.FACTION.values()].flatMap(({ name, isPublic }) =>
    isPublic ? [phraseOf(name, 'la faction')] : [],
  );
}

/** The story's first main intrigue, for the team's eyes only. */
export function leadingIntrigue({ game }: Desk): { title: string; ids: string[] } | undefined {
  const [id, row] = [...game.INTRIGUE].find(([, { importance }]) => importance === 'MAIN') ?? [];
  if (!id || !row) return undefined;
  const ids = partsOf(game, id).map(({ characterId }) => characterId);
  return { title: quoted(escapeMarkdown(row.title)), ids };
}

/** How the team's context starts, without the markup that an event's page does not read. */
export function ownOpening({ game }: Desk): string | undefined {
  const [first] = game.UNIVERSE.get('context')?.text?.split('\n\n') ?? [];
  return first?.replace(MENTION, '$1').replace(/\{([^|{}]*)\|[^{}]*\}/g, '$1');
}
