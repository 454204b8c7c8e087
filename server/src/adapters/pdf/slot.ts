import type { PrintBlock } from '../../kernel/ports.js';
import { setMarkdown } from './markdown.js';
import { drawRule } from './ornaments.js';
import { COLORS, inset, MEASURE, STYLES } from './page.js';
import { drawLabel, setText } from './paragraph.js';
import type { Press } from './pictures.js';
import { adorned, keptWithNext, type Row, spaced } from './rows.js';

const MARGIN = 72;

/** The time hangs in the margin, where it is found at a glance. */
export async function setSlot(press: Press, slot: PrintBlock & { type: 'slot' }): Promise<Row[]> {
  const { doc } = press;
  const column = inset(MEASURE, MARGIN);
  const drawTime = (top: number): void => {
    drawRule(doc, MEASURE, top - 8);
    drawLabel(doc, { text: slot.time, style: { ...STYLES.heading, color: COLORS.accent } }, MEASURE, top);
    drawLabel(doc, { text: slot.duration, style: STYLES.note }, MEASURE, top + STYLES.heading.leading);
  };
  const warning = { ...STYLES.label, color: COLORS.accent };
  const head = [
    ...setText(doc, slot.title, STYLES.heading, column),
    ...setText(doc, slot.facts, STYLES.note, column),
    ...(slot.warning ? setText(doc, slot.warning, warning, column) : []),
  ].map((row, index) => (index === 0 ? adorned(row, drawTime) : row));
  const body = spaced(await setMarkdown(press, slot.markdown, STYLES.prose, column), 4);
  const rows = [...head, ...body];
  return spaced([...keptWithNext(rows.slice(0, -1)), ...rows.slice(-1)], 17);
}
