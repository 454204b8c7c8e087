import type { Token } from 'markdown-it';
import type { Span } from './break-lines.js';
import type { Face } from './fonts.js';
import { COLORS, type Column, type Style, STYLES, TEXT_HEIGHT } from './page.js';
import { setSpans } from './paragraph.js';
import { type Press, setPicture } from './pictures.js';
import type { Row } from './rows.js';

/** Emphasis inside italics is upright. */
const EMPHASIZED: Partial<Record<Face, Face>> = {
  regular: 'italic',
  italic: 'regular',
  bold: 'boldItalic',
  boldItalic: 'bold',
};

function styleInside(token: Token, style: Style): Style {
  if (token.tag === 'em') return { ...style, face: EMPHASIZED[style.face] ?? style.face };
  if (token.tag === 'strong') return { ...style, face: /italic/i.test(style.face) ? 'boldItalic' : 'bold' };
  if (token.tag === 's') return { ...style, isStruck: true };
  const link = String(token.attrGet('href'));
  return /^(https?|mailto):/i.test(link) ? { ...style, color: COLORS.accent, link } : style;
}

/** Only the story's own pictures: nothing is fetched from an address. */
function setImage(press: Press, token: Token, column: Column): Promise<Row[]> | Row[] {
  const id = /^picture:(.+)$/.exec(String(token.attrGet('src')))?.[1];
  return id ? setPicture(press, id, column, { maxHeight: TEXT_HEIGHT / 2 }) : [];
}

/** A paragraph's content. A picture interrupts it. */
export async function setInline(press: Press, tokens: Token[], base: Style, column: Column): Promise<Row[]> {
  const parts: Row[][] = [];
  const styles: Style[] = [];
  let spans: Span[] = [];
  for (const token of tokens) {
    const style = styles.at(-1) ?? base;
    if (token.nesting === 1) {
      styles.push(styleInside(token, style));
    } else if (token.nesting === -1) {
      styles.pop();
      // Paper cannot be clicked.
      const address = token.type === 'link_close' ? style.link?.replace(/^mailto:/i, '') : undefined;
      if (address && spans.at(-1)?.text !== address)
        spans.push({ text: ` (${address})`, style: { ...base, color: STYLES.note.color } });
    } else if (token.type === 'image') {
      const picture = await setImage(press, token, column);
      if (picture.length > 0) {
        parts.push(setSpans(press.doc, spans, base, column), picture);
        spans = [];
      } else {
        spans.push({ text: `[${token.content || 'Image'}]`, style: { ...style, color: STYLES.note.color } });
      }
    } else {
      spans.push({ text: token.type.endsWith('break') ? '\n' : token.content, style });
    }
  }
  return [...parts, setSpans(press.doc, spans, base, column)].flat();
}
