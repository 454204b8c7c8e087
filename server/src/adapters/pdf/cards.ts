import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { PrintCard } from '../../kernel/ports.js';
import { setMarkdown } from './markdown.js';
import { ornament } from './ornaments.js';
import { COLORS, type Column, PAGE, STYLES, TEXT_HEIGHT } from './page.js';
import { drawLabel, setText } from './paragraph.js';
import { type Press, setPicture } from './pictures.js';
import { type Row, spaced, stacked } from './rows.js';

/** Eight small cards fill a page, edge to edge, so that one cut frees two. */
const SMALL = { width: 256, height: Math.floor(TEXT_HEIGHT / 4) };
const LEFT = PAGE.width / 2 - SMALL.width;
/** From the cut to the frame, which forgives the scissors. */
const BLEED = 8;
const PADDING = 22;
const TALLEST_FACE = 4 * SMALL.height - 2 * PADDING;

/** It is set from the left edge of its card. */
async function setFace(press: Press, card: PrintCard, width: number): Promise<Row[]> {
  const { doc } = press;
  const isSmall = width === SMALL.width;
  const margin = isSmall ? PADDING : 2 * PADDING;
  const column: Column = { left: margin, width: width - 2 * margin };
  const rows = [
    ...setText(doc, card.overline, STYLES.cardOverline, column),
    ...spaced(setText(doc, card.title, STYLES.cardTitle, column), 2),
    { ...ornament(doc, column), spaceBefore: 4, spaceAfter: 6 },
    ...(await setMarkdown(press, card.markdown, isSmall ? STYLES.cardText : STYLES.prose, column)),
  ];
  for (const id of card.pictureIds)
    rows.push(...(await setPicture(press, id, column, { maxHeight: TEXT_HEIGHT / 2 })));
  return rows;
}

function framed(doc: PDFKit.PDFDocument, face: Row, mark: string, width: number): Row {
  const height = Math.ceil((face.height + 2 * PADDING) / SMALL.height) * SMALL.height;
  const draw = (top: number): void => {
    doc.save().translate(LEFT, top);
    doc.rect(0, 0, width, height).lineWidth(0.4).dash(3, { space: 3 }).stroke(COLORS.muted).undash();
    for (const [gap, line, color] of [
      [BLEED, 0.9, COLORS.accent],
      [BLEED + 2.5, 0.4, COLORS.rule],
    ] as const)
      doc
        .rect(gap, gap, width - 2 * gap, height - 2 * gap)
        .lineWidth(line)
        .stroke(color);
    face.draw((height - face.height) / 2);
    const corner = { left: 0, width: width - BLEED - 7 };
    drawLabel(doc, { text: mark, style: STYLES.cardMark }, corner, height - BLEED - 15, 'right');
    doc.restore();
  };
  return { height, draw };
}

/** A text longer than a page goes on over as many whole cards as it takes. */
function splitFace(rows: Row[]): Row[] {
  const faces: Row[][] = [];
  for (const row of rows) {
    const last = faces.at(-1);
    if (last && stacked([...last, row]).height <= TALLEST_FACE) last.push(row);
    else faces.push([row]);
  }
  return faces.map(stacked);
}

function paired(doc: PDFKit.PDFDocument, pair: Row[]): Row {
  const draw = (top: number): void =>
    pair.forEach((card, place) => {
      doc.save().translate(place * SMALL.width, 0);
      card.draw(top);
      doc.restore();
    });
  return { height: SMALL.height, draw };
}

/** The small cards come first, two abreast, which wastes the least paper. */
export async function setCards(press: Press, cards: PrintCard[]): Promise<Row[]> {
  const { doc } = press;
  const [small, large]: [Row[], Row[]] = [[], []];
  for (const card of cards) {
    const face = stacked(await setFace(press, card, SMALL.width));
    if (card.pictureIds.length === 0 && face.height + 2 * PADDING <= SMALL.height) {
      small.push(framed(doc, face, card.mark, SMALL.width));
    } else {
      const faces = splitFace(await setFace(press, card, 2 * SMALL.width));
      faces.forEach((part, index) => {
        const mark = faces.length > 1 ? `${card.mark} (${index + 1}/${faces.length})` : card.mark;
        large.push(framed(doc, part, mark, 2 * SMALL.width));
      });
    }
    await letOthersRun();
  }
  const pairs = small.flatMap((_, index) => (index % 2 ? [] : paired(doc, small.slice(index, index + 2))));
  return [...pairs, ...large];
}
