import { breakLines, isSpace, type Line, type Piece, type Span, widthOf } from './break-lines.js';
import { useFace } from './fonts.js';
import type { Column, Style } from './page.js';
import type { Row } from './rows.js';

/** Of the type's size. A line that would need wider spaces stays ragged. */
const WIDEST_STRETCH = 0.5;

/** Consecutive pieces of one style, with no space at either end. A space between two runs is its own. */
function runsOf(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  pieces.forEach((piece, index) => {
    const run = runs.at(-1);
    const isInside = !isSpace(piece) || pieces[index + 1]?.style === piece.style;
    if (run?.[0]?.style === piece.style && !isSpace(run[0]) && isInside) run.push(piece);
    else runs.push([piece]);
  });
  return runs;
}

/** Only its runs are kept until it is drawn: a long book's words would fill the memory. */
function setLine(doc: PDFKit.PDFDocument, line: Line, base: Style, column: Column): Row {
  const slack = column.width - widthOf(line.pieces);
  const share = slack / line.pieces.filter(isSpace).length;
  const stretch = base.align === 'justify' && line.isFull && share < base.size * WIDEST_STRETCH ? share : 0;
  const runs = runsOf(line.pieces).map((run) => ({
    text: run.map((piece) => (isSpace(piece) ? ' ' : piece.text)).join(''),
    style: run[0]?.style ?? base,
    width: widthOf(run) + stretch * run.filter(isSpace).length,
  }));
  const draw = (top: number): void => {
    const baseline = top + base.leading / 2 + base.size * 0.3;
    let left = column.left + (base.align === 'center' ? slack / 2 : base.align === 'right' ? slack : 0);
    for (const { text, style, width } of runs) {
      useFace(doc, style.face, style.size).fillColor(style.color);
      if (text !== ' ')
        doc.text(text, left, baseline, { lineBreak: false, baseline: 'alphabetic', wordSpacing: stretch });
      if (style.link) doc.link(left, top, width, base.leading, style.link);
      if (style.isStruck) doc.rect(left, baseline - style.size * 0.25, width, 0.5).fill();
      left += width;
    }
  };
  return { height: base.leading, draw };
}

export function setSpans(doc: PDFKit.PDFDocument, spans: Span[], style: Style, column: Column): Row[] {
  const lines = breakLines(doc, spans, column.width);
  return lines.map((line, index) => ({
    ...setLine(doc, line, style, column),
    // Neither the first line nor the last is left alone on a page.
    keepsWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
  }));
}

export function setText(doc: PDFKit.PDFDocument, text: string, style: Style, column: Column): Row[] {
  return setSpans(doc, [{ text, style }], style, column);
}

/** One line at most, cut short if it must be. Gives its width. */
export function drawLabel(
  doc: PDFKit.PDFDocument,
  span: Span,
  column: Column,
  top: number,
  side: 'left' | 'right' = 'left',
): number {
  const lines = breakLines(doc, [span], column.width);
  const ellipsis = lines.length > 1 ? breakLines(doc, [{ ...span, text: '…' }], column.width) : [];
  const pieces = [lines[0], ellipsis[0]].flatMap((line) => line?.pieces ?? []);
  const width = widthOf(pieces);
  const left = column.left + (side === 'right' ? column.width - width : 0);
  setLine(doc, { pieces, isFull: false }, span.style, { left, width }).draw(top);
  return width;
}
