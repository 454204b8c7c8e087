import type { PrintBlock } from '../../kernel/ports.js';
import { setCards } from './cards.js';
import { setChecklist } from './checklist.js';
import { PARAGRAPH_SPACE, setMarkdown } from './markdown.js';
import { INDENT, marked, ornament } from './ornaments.js';
import { inset, MEASURE, STYLES, TEXT_HEIGHT } from './page.js';
import { setText } from './paragraph.js';
import { type Press, setPicture } from './pictures.js';
import { keptWithNext, type Row, spaced, withFirst } from './rows.js';
import { setSlot } from './slot.js';
import { setAccount, setFacts, setTable } from './table.js';

const SPACE_BEFORE = { section: 23, entry: 15, label: 7 };

async function setTitle(press: Press, block: PrintBlock & { type: 'title' }): Promise<Row[]> {
  const { doc } = press;
  const portrait = { maxHeight: 140, isFramed: true };
  return [
    { height: block.isCover ? 190 : 0, draw: () => undefined },
    ...setText(doc, block.overline, STYLES.overline, MEASURE),
    ...spaced(setText(doc, block.text, STYLES.title, MEASURE), 10),
    ornament(doc, MEASURE),
    ...(block.pictureId ? spaced(await setPicture(press, block.pictureId, MEASURE, portrait), 18, 16) : []),
  ];
}

function setChapterHead(doc: PDFKit.PDFDocument, text: string): Row[] {
  const rows = [
    ...setText(doc, text, STYLES.chapter, MEASURE),
    { ...ornament(doc, MEASURE), spaceAfter: 18 },
  ];
  return withFirst(keptWithNext(rows), { startsPage: true });
}

async function setItems(press: Press, items: string[], isNumbered: boolean): Promise<Row[]> {
  const parts: Row[][] = [];
  for (const item of items) {
    const rows = await setMarkdown(press, item, STYLES.prose, inset(MEASURE, INDENT));
    const marker = isNumbered ? `${parts.length + 1}.` : '•';
    parts.push(spaced(marked(press.doc, rows, marker, MEASURE), 3, isNumbered ? 9 : 3));
  }
  return parts.flat();
}

/** Of the contents, only the heading: its lines come once the other blocks are set. */
export async function setBlock(press: Press, block: PrintBlock): Promise<Row[]> {
  const { doc } = press;
  switch (block.type) {
    case 'title':
      return setTitle(press, block);
    case 'contents':
      return setChapterHead(doc, block.title);
    case 'chapter':
      return withFirst(setChapterHead(doc, block.text), { bookmark: { title: block.text, isNested: false } });
    case 'section':
    case 'entry':
    case 'label': {
      const isSection = block.type === 'section';
      const lines = setText(doc, block.text, STYLES[block.type], MEASURE);
      const bookmark = isSection ? { title: block.text, isNested: true } : undefined;
      const rows = spaced(lines, SPACE_BEFORE[block.type], isSection ? 8 : 1);
      return withFirst(keptWithNext(rows), { bookmark });
    }
    case 'subtitle':
      return keptWithNext(spaced(setText(doc, block.text, STYLES.note, MEASURE), 0, 3));
    case 'note':
      return spaced(setText(doc, block.text, STYLES.note, MEASURE), 3, PARAGRAPH_SPACE);
    case 'closing':
      return [
        { ...ornament(doc, MEASURE), spaceBefore: 20, spaceAfter: 6, keepsWithNext: true },
        ...setText(doc, block.text, STYLES.closing, MEASURE),
      ];
    case 'lead':
      return setMarkdown(press, block.markdown, STYLES.lead, inset(MEASURE, INDENT, INDENT));
    case 'prose':
    case 'epigraph':
      return spaced(await setMarkdown(press, block.markdown, STYLES[block.type]), 2, PARAGRAPH_SPACE);
    case 'bullets':
    case 'numbers':
      return setItems(press, block.items, block.type === 'numbers');
    case 'portrait':
      return keptWithNext(
        await setPicture(press, block.pictureId, MEASURE, { maxHeight: 80, isFramed: true }),
      );
    case 'picture':
      return setPicture(press, block.pictureId, MEASURE, { maxHeight: TEXT_HEIGHT * 0.8 });
    case 'cards':
      return setCards(press, block.cards);
    case 'checklist':
      return setChecklist(press, block);
    case 'slot':
      return setSlot(press, block);
    case 'table':
      return setTable(doc, block.rows);
    case 'facts':
      return setFacts(doc, block.rows);
    case 'account':
      return setAccount(doc, block.rows, block.totals);
  }
}
