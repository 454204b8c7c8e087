import { typeset } from '../../kernel/french.js';
import { faceFor, printable, useFace } from './fonts.js';
import type { Style } from './page.js';

export interface Span {
  text: string;
  style: Style;
}

/** A word, the part of one that has its own style, or one space. */
export interface Piece extends Span {
  width: number;
}

export interface Line {
  pieces: Piece[];
  /** It ends because the next word does not fit. */
  isFull: boolean;
}

/** Longer than any word. An address is cut into pieces, between which a line may have to end. */
const LONGEST_WORD = 30;
const PIECES = new RegExp(`\\n|[^\\S\\n]+|\\S{1,${LONGEST_WORD}}`, 'gu');
const NO_BREAK_SPACE = /[\u00a0\u202f]/;

export function isSpace({ text }: Span): boolean {
  return text.trim() === '';
}

export function widthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}

/** It runs for each word, where spreading the span would cost as much as measuring it. */
function measure(doc: PDFKit.PDFDocument, span: Span, room: number): Piece[] {
  const width = useFace(doc, span.style.face, span.style.size).widthOfString(isSpace(span) ? ' ' : span.text);
  const letters = width > room ? Array.from(span.text) : [];
  return letters.length > 1
    ? letters.flatMap((text) => measure(doc, { ...span, text }, room))
    : [{ text: span.text, style: span.style, width }];
}

function piecesOf(doc: PDFKit.PDFDocument, span: Span, room: number): Piece[] {
  const whole = typeset(printable(span.text));
  const style = { ...span.style, face: faceFor(whole, span.style.face) };
  return (whole.match(PIECES) ?? []).flatMap((match) => {
    const text = match.trim() || (match === '\n' ? match : NO_BREAK_SPACE.test(match) ? '\u00a0' : ' ');
    return measure(doc, { text, style }, room);
  });
}

export function breakLines(doc: PDFKit.PDFDocument, spans: Span[], room: number): Line[] {
  const lines: Line[] = [];
  let pieces: Piece[] = [];
  const end = (carried: Piece[], isFull: boolean): void => {
    lines.push({ pieces: pieces.slice(0, pieces.findLastIndex((piece) => !isSpace(piece)) + 1), isFull });
    pieces = carried;
  };
  for (const piece of spans.flatMap((span) => piecesOf(doc, span, room))) {
    if (piece.text === '\n') {
      end([], false);
    } else if (isSpace(piece)) {
      if (!isSpace(pieces.at(-1) ?? piece)) pieces.push(piece);
    } else {
      while (pieces.length > 0 && widthOf(pieces) + piece.width > room) {
        const space = pieces.findLastIndex(({ text }) => text === ' ');
        end(space < 0 ? [] : pieces.splice(space + 1), true);
      }
      pieces.push(piece);
    }
  }
  if (pieces.length > 0) end([], false);
  return lines;
}
