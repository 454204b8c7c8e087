import { drawRule } from './ornaments.js';
import { COLORS, MEASURE, type Style, STYLES } from './page.js';
import { setText } from './paragraph.js';
import { keptWithNext, type Row, spaced } from './rows.js';

const GUTTER = 12;
const PADDING = 4;

/** `share` is its part of the row's width. */
type CellFormat = Partial<Style> & { share: number };

/** For short cells: a row is never split between two pages. */
function setRow(doc: PDFKit.PDFDocument, texts: string[], formats: CellFormat[]): Row {
  const { leading } = STYLES.cell;
  let end = MEASURE.left;
  const cells = formats.map(({ share, ...style }, place) => {
    const step = (MEASURE.width + GUTTER) * share;
    const column = { left: end, width: step - GUTTER };
    end += step;
    return setText(doc, texts[place] ?? '', { ...STYLES.cell, ...style }, column);
  });
  const height = Math.max(...cells.map((lines) => lines.length)) * leading + 2 * PADDING;
  const draw = (top: number): void => {
    for (const lines of cells) lines.forEach((line, rank) => line.draw(top + PADDING + rank * leading));
    drawRule(doc, MEASURE, top + height);
  };
  return { height, draw };
}

export function setTable(doc: PDFKit.PDFDocument, table: string[][]): Row[] {
  const rows = table.map((texts, index): Row => {
    const format: CellFormat = { share: 1 / texts.length, face: index === 0 ? 'bold' : 'regular' };
    const formats = texts.map(() => format);
    return { ...setRow(doc, texts, formats), keepsWithNext: index === 0 };
  });
  return spaced(rows, 8, 8);
}

export function setFacts(doc: PDFKit.PDFDocument, facts: string[][]): Row[] {
  const rows = facts.map((texts) =>
    setRow(doc, texts, [{ share: 0.32, color: COLORS.muted }, { share: 0.68 }]),
  );
  return spaced(rows, 18, 8);
}

export function setAccount(doc: PDFKit.PDFDocument, lines: string[][], totals: string[][]): Row[] {
  const setAll = (rows: string[][], face: Style['face']): Row[] =>
    rows.map((texts) =>
      setRow(doc, texts, [
        { share: 0.78, face },
        { share: 0.22, face, align: 'right' },
      ]),
    );
  return spaced([...setAll(lines, 'regular'), ...keptWithNext(setAll(totals, 'bold'))], 8, 16);
}
