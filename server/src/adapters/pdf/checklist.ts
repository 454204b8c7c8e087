import type { PrintBlock } from '../../kernel/ports.js';
import { setMarkdown } from './markdown.js';
import { INDENT } from './ornaments.js';
import { COLORS, inset, MEASURE, STYLES } from './page.js';
import { drawLabel, setText } from './paragraph.js';
import type { Press } from './pictures.js';
import { keptWithNext, type Row, spaced } from './rows.js';

const TAG_WIDTH = 84;

/** One list is ticked at one go, so it stays on one page if it can. */
export async function setChecklist(
  press: Press,
  { items }: PrintBlock & { type: 'checklist' },
): Promise<Row[]> {
  const { doc } = press;
  const column = inset(MEASURE, INDENT, TAG_WIDTH);
  const rows: Row[] = [];
  for (const { text, tag, markdown } of items) {
    const drawFirst = (line: Row, top: number): void => {
      line.draw(top);
      doc
        .rect(MEASURE.left + 1, top + 2.5, 9.5, 9.5)
        .lineWidth(0.7)
        .stroke(COLORS.accent);
      drawLabel(doc, { text: tag, style: { ...STYLES.aside, face: 'regular' } }, MEASURE, top, 'right');
    };
    const lines = setText(doc, text, STYLES.cell, column);
    const note = await setMarkdown(press, markdown ?? '', STYLES.aside, column);
    const head = lines.map((line, index) =>
      index === 0 ? { ...line, draw: (top: number) => drawFirst(line, top) } : line,
    );
    rows.push(...spaced([...head, ...spaced(note, 0)], 4));
  }
  return [...keptWithNext(rows.slice(0, -1)), ...rows.slice(-1)];
}
