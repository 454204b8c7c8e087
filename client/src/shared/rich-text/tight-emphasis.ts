import { Mark, markInputRule, markPasteRule, type AnyExtension } from '@tiptap/core';

const SIGN_COUNTS: Record<string, number> = { italic: 1, bold: 2 };

function patternsOf(signCount: number): string[] {
  return ['*', '_'].map((sign) => {
    const fence = `[${sign}]{${signCount}}`;
    return `(?:^|\\s)(${fence}(?!\\s)([^${sign}]*[^${sign}\\s])${fence})`;
  });
}

/** As in Markdown, stars make italics or bold only when they touch their words: `2 * 3 * 4` is a sum. */
export function tightenEmphasis(extension: AnyExtension): AnyExtension {
  const signCount = SIGN_COUNTS[extension.name];
  if (!signCount || !(extension instanceof Mark)) return extension;
  const patterns = patternsOf(signCount);
  return extension.extend({
    addInputRules() {
      return patterns.map((pattern) => markInputRule({ find: new RegExp(`${pattern}$`), type: this.type }));
    },
    addPasteRules() {
      return patterns.map((pattern) => markPasteRule({ find: new RegExp(pattern, 'g'), type: this.type }));
    },
  });
}
