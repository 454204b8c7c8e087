import { drawRule } from './ornaments.js';
import { MEASURE, type Style, STYLES } from './page.js';
import { setText } from './paragraph.js';
import { type Row, spaced } from './rows.js';

const GUTTER = 12;
const PADDING = 4;

/** For short cells: a row is never split between two pages. */
export function setTable(doc: PDFKit.PDFDocument, table: string[][]): Row[] {
  const rows = table.map((texts, index): Row => {
    const style: Style = index === 0 ? { ...STYLES.cell, face: 'bold' } : STYLES.cell;
    const step = (MEASURE.width + GUTTER) / texts.length;
    const cells = texts.map((text, place) =>
      setText(doc, text, style, { left: MEASURE.left + place * step, width: step - GUTTER }),
    );
    const height = Math.max(...cells.map((lines) => lines.length)) * style.leading + 2 * PADDING;
    const draw = (top: number): void => {
      for (const lines of cells)
        lines.forEach((line, rank) => line.draw(top + PADDING + rank * style.leading));
      drawRule(doc, MEASURE, top + height);
    };
    return { height, draw, keepsWithNext: index === 0 };
  });
  return spaced(rows, 8, 8);
}
