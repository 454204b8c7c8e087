import type { PrintBlock } from '../../kernel/ports.js';
import { escapeMarkdown } from '../story/index.js';

// What is optional gives nothing for nothing, so that no heading stands over a blank.

type Maybe = string | null | undefined;

export function headed(
  type: 'chapter' | 'section' | 'entry' | 'label',
  text: string,
  ...contents: PrintBlock[][]
): PrintBlock[] {
  const blocks = contents.flat();
  return blocks.length > 0 ? [{ type, text }, ...blocks] : [];
}

export function prose(markdown: Maybe, type: 'prose' | 'lead' | 'epigraph' = 'prose'): PrintBlock[] {
  return markdown ? [{ type, markdown }] : [];
}

/** Plain facts, on one line under a heading. */
export function subtitle(...facts: (Maybe | false)[]): PrintBlock[] {
  return [{ type: 'subtitle', text: facts.filter(Boolean).join('\u00a0· ') }];
}

export function note(text: Maybe | false): PrintBlock[] {
  return text ? [{ type: 'note', text }] : [];
}

/** One passage needs no number. */
export function passages(items: string[]): PrintBlock[] {
  return items.length > 1 ? [{ type: 'numbers', items }] : prose(items[0]);
}

/** Of plain texts. */
export function bullets(texts: string[]): PrintBlock[] {
  return texts.length > 0 ? [{ type: 'bullets', items: texts.map(escapeMarkdown) }] : [];
}
