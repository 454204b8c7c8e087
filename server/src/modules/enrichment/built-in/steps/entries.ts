import type { StoryEntryKind } from '../../../story/index.js';
import type { Draft } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import type { Slots } from '../engine/grammar.js';
import { Titles } from '../engine/titles.js';
import type { Titled } from '../texts/titled.js';

/** Those of `texts` whose title the story does not have yet. */
export function newEntries({ game, say }: Desk, texts: readonly Titled[]): Titled[] {
  const titles = new Titles([...game.ENTRY.values()].map(({ title }) => title));
  return texts.filter(([title]) => !titles.has(say(title)));
}

export function entryDraft(
  { newId, say }: Desk,
  kind: StoryEntryKind,
  [title, description]: Titled,
  slots: Slots = {},
  significance: string | null = null,
): Draft {
  return {
    kind: 'ENTRY',
    key: newId(),
    values: { kind, title: say(title), description: say(description, slots), significance },
  };
}
