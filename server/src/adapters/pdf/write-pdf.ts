import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import type { Booklet, Printout } from '../../kernel/ports.js';
import { setBlock } from './blocks.js';
import { type Destinations, setContents } from './contents.js';
import { drawRule } from './ornaments.js';
import { inset, MEASURE, PAGE, STYLES } from './page.js';
import { drawLabel } from './paragraph.js';
import { type Press, pressOf } from './pictures.js';
import { paginate, type PlacedRow, type Row } from './rows.js';

async function setPages(
  press: Press,
  { blocks }: Booklet,
  destinations: Destinations,
): Promise<PlacedRow[][]> {
  const parts: Row[][] = [];
  for (const block of blocks) {
    const previous = parts.at(-1)?.at(-1);
    // The closing words never make a page by themselves.
    if (previous && block.type === 'closing') previous.keepsWithNext = true;
    parts.push(await setBlock(press, block));
    await letOthersRun();
  }
  const bookmarks = parts.flat().flatMap(({ bookmark }) => bookmark ?? []);
  return paginate(
    parts.flatMap((rows, index) =>
      blocks[index]?.type === 'contents'
        ? [...rows, ...setContents(press.doc, bookmarks, destinations)]
        : rows,
    ),
  );
}

function drawFoot(doc: PDFKit.PDFDocument, text: string, folio: string): void {
  const style = STYLES.foot;
  drawRule(doc, MEASURE, PAGE.foot - 14);
  drawLabel(doc, { text, style }, inset(MEASURE, 0, 60), PAGE.foot - 12);
  drawLabel(doc, { text: folio, style }, MEASURE, PAGE.foot - 12, 'right');
}

/** Gives its number of pages. */
async function drawBooklet(press: Press, booklet: Booklet, rank: number, isAlone: boolean): Promise<number> {
  const { doc } = press;
  const destinations: Destinations = new Map();
  const pages = await setPages(press, booklet, destinations);
  pages.forEach((rows, index) => {
    for (const { bookmark } of rows.map(({ row }) => row))
      if (bookmark) destinations.set(bookmark, { name: `${rank}-${destinations.size}`, page: index + 1 });
  });
  const hasCover = booklet.blocks.some((block) => block.type === 'title' && block.isCover);
  let parent = doc.outline;
  for (const [index, rows] of pages.entries()) {
    doc.addPage();
    if (index === 0 && !isAlone) parent = doc.outline.addItem(booklet.title);
    for (const { row, top } of rows) {
      row.draw(top);
      if (!row.bookmark) continue;
      doc.addNamedDestination(destinations.get(row.bookmark)?.name ?? '', 'XYZ', 0, top - 12, 0);
      if (row.bookmark.isNested) parent.addItem(row.bookmark.title);
      else parent = doc.outline.addItem(row.bookmark.title);
    }
    if (index > 0 || !hasCover) drawFoot(doc, booklet.foot, `${index + 1} / ${pages.length}`);
    await letOthersRun();
  }
  return pages.length;
}

export async function writePdf({
  title,
  date,
  booklets,
  blankVerso,
  readPicture,
}: Printout): Promise<Buffer> {
  const doc = new PDFDocument({
    size: 'A4',
    autoFirstPage: false,
    // No standard font: each is embedded.
    font: '',
    lang: 'fr',
    displayTitle: true,
    info: { Title: title, Creator: 'Coulisses', CreationDate: date },
  });
  const press = pressOf(doc, readPicture);
  for (const [rank, booklet] of booklets.entries()) {
    const pageCount = await drawBooklet(press, booklet, rank, booklets.length === 1);
    if (blankVerso && pageCount % 2 === 1 && rank < booklets.length - 1)
      drawLabel(doc.addPage(), { text: blankVerso, style: STYLES.foot }, MEASURE, PAGE.foot - 12);
  }
  doc.end();
  return buffer(doc);
}
