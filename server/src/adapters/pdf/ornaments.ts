import { drawLabel } from './paragraph.js';
import { COLORS, type Column, STYLES } from './page.js';
import { adorned, type Row } from './rows.js';

export const INDENT = 22;

/** The lozenge between two rules that the sheet has on screen. */
export function ornament(doc: PDFKit.PDFDocument, { left, width }: Column): Row {
  const draw = (top: number): void => {
    doc
      .save()
      .translate(left + width / 2 - 45, top)
      .scale(0.75);
    doc.path('M0 6l48-.8v1.6zM120 6l-48-.8v1.6zM60 0l6 6-6 6-6-6z').fill(COLORS.accent).restore();
  };
  return { height: 9, spaceBefore: 10, spaceAfter: 12, draw };
}

export function drawRule(doc: PDFKit.PDFDocument, { left, width }: Column, top: number): void {
  doc.rect(left, top, width, 0.4).fill(COLORS.rule);
}

/** Hangs a bullet or a number before rows that were set `INDENT` further in than `column`. */
export function marked(doc: PDFKit.PDFDocument, rows: Row[], text: string, column: Column): Row[] {
  const style = { ...STYLES.prose, color: COLORS.accent };
  const margin = { left: column.left + INDENT - 66, width: 60 };
  return rows.map((row, index) =>
    index === 0 ? adorned(row, (top) => void drawLabel(doc, { text, style }, margin, top, 'right')) : row,
  );
}

/** A quotation's bar, down the left of its rows. */
export function barred(doc: PDFKit.PDFDocument, rows: Row[], { left }: Column): Row[] {
  return rows.map((row) =>
    adorned(row, (top) => void doc.rect(left + 8, top, 1, row.height).fill(COLORS.rule)),
  );
}
