import { fold } from '../../../kernel/french.js';
import { escapeMarkdown } from '../../story/index.js';
import type { Texts } from '../communication.entity.js';

/** By key: a variable's name folded, so that accents, case and Markdown's escapes do not matter. */
export type Values = Record<string, string>;

// An editor may escape the braces, and wraps a link's address in angle brackets.
const VARIABLE = /(<?)\\?\{\\?\{([^{}\n]{0,250})\}\\?\}(>?)/g;
const STRAY_BRACES = /\{\\?\{[^\n]{0,20}|[^\n]{0,20}\}\\?\}/;

export const LINK_KEYS = ['lien fiche', 'lien evenement'];

export function tokenOf(name: string): string {
  return `{{${name.replace(/[{}]/g, '')}}}`;
}

/** Each variable of the text: its key, and its name as typed. */
export function variablesIn(text: string): Map<string, string> {
  return new Map(
    [...text.matchAll(VARIABLE)].map(([, , name = '']) => [fold(name), name.replaceAll('\\', '')]),
  );
}

/** The words around a variable that was not opened or not closed. */
export function strayBracesIn(text: string): string | undefined {
  return STRAY_BRACES.exec(text.replace(VARIABLE, '…'))?.[0].trim();
}

/** Also what would start a list, underline a heading, or complete a link whose label the author wrote. */
function asMarkdownText(value: string): string {
  return escapeMarkdown(value)
    .replace(/^(\s*)([-+=(])/gm, '$1\\$2')
    .replace(/^(\s*\d+)([.)])/gm, '$1\\$2');
}

/** In one pass, so that a value which looks like a variable stays text. What has no value stays as it is. */
function fill(text: string, values: Values, isMarkdown: boolean): string {
  return text.replace(VARIABLE, (whole, open: string, name: string, close: string) => {
    const key = fold(name);
    const value = Object.hasOwn(values, key) ? values[key] : undefined;
    if (value === undefined) return whole;
    if (!isMarkdown) return open + value + close;
    if (!LINK_KEYS.includes(key) || !value.startsWith('http')) return open + asMarkdownText(value) + close;
    return open && close ? `<${value}>` : `${open}<${value}>${close}`;
  });
}

export function fillTexts({ subject, content, format, smsText }: Texts, values: Values): Texts {
  return {
    subject: fill(subject, values, false).replace(/[\r\n]+/g, ' '),
    content: fill(content, values, format === 'MARKDOWN'),
    format,
    smsText: smsText === null ? null : fill(smsText, values, false),
  };
}
