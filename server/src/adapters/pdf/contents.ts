import { COLORS, inset, MEASURE, type Style, STYLES } from './page.js';
import { drawLabel } from './paragraph.js';
import type { Row } from './rows.js';

const NUMBER_WIDTH = 34;

export type Bookmark = NonNullable<Row['bookmark']>;

/** Filled once the rows are on their pages, and read when they are drawn. */
export type Destinations = Map<Bookmark, { name: string; page: number }>;

export function setContents(
  doc: PDFKit.PDFDocument,
  bookmarks: Bookmark[],
  destinations: Destinations,
): Row[] {
  return bookmarks.map((bookmark, index) => {
    const style: Style = bookmark.isNested ? { ...STYLES.cell, leading: 13.5 } : STYLES.entry;
    const column = inset(MEASURE, bookmark.isNested ? 16 : 0, NUMBER_WIDTH);
    const draw = (top: number): void => {
      const { name = '', page = '' } = destinations.get(bookmark) ?? {};
      const end = column.left + drawLabel(doc, { text: bookmark.title, style }, column, top);
      const number = { text: String(page), style: { ...STYLES.cell, leading: style.leading } };
      const right = MEASURE.left + MEASURE.width - drawLabel(doc, number, MEASURE, top, 'right');
      const baseline = top + style.leading / 2 + 3;
      // From the right, so that the dots of two lines fall under each other.
      doc.save().dash(0.7, { space: 3.3 }).lineWidth(0.7);
      doc
        .moveTo(Math.floor((right - 5) / 4) * 4, baseline)
        .lineTo(end + 5, baseline)
        .stroke(COLORS.muted);
      doc.restore().goTo(MEASURE.left, top, MEASURE.width, style.leading, name);
    };
    return {
      height: style.leading,
      spaceBefore: bookmark.isNested ? 0 : 4,
      keepsWithNext: !bookmark.isNested && bookmarks[index + 1]?.isNested,
      draw,
    };
  });
}
