import type { Desk } from '../engine/desk.js';
import { isFrom, paragraphs, type Slots } from '../engine/grammar.js';
import { SKELETON_NOTICE } from '../texts/witnesses.js';

/**
 * Other rows rely on what such a text says, so it keeps its facts. It gets a last paragraph from `endings`
 * and a first from `openings`, in the place of those that it had from them.
 */
export function extend(
  { dice, say }: Desk,
  present: string | null | undefined,
  endings: readonly string[],
  slots: Slots = {},
  openings: readonly string[] = [],
): string {
  const kept = (present ?? '')
    .split('\n\n')
    .filter((block) => ![...openings, ...endings].some((line) => isFrom(block, line)));
  const notice = isFrom(kept.at(-1), SKELETON_NOTICE) && kept.pop();
  const draw = (pool: readonly string[]): string | false =>
    pool.length > 0 &&
    say(
      dice.cheapest(pool, (line) => Number(isFrom(present, line))),
      slots,
    );
  return paragraphs(draw(openings), ...kept, draw(endings), notice);
}
