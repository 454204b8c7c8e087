import { typeset } from '../../kernel/french.js';

/** Joins paragraphs, set by French rules. */
export function prose(...paragraphs: string[]): string {
  return typeset(paragraphs.join('\n\n'));
}
