const BLOCKS = 'p, div, ul, ol, li, blockquote, h1, h2, h3, h4, h5, h6';
// Not a bar, which belongs to agreement marks.
const BETWEEN_CELLS = ' · ';

const isFilled = (element: Element): boolean =>
  element.textContent.trim() !== '' || element.querySelector('img') !== null;

function toInline(cell: Element): (Node | string)[] {
  if (!isFilled(cell)) return ['—'];
  const blocks = [...cell.querySelectorAll(BLOCKS)];
  const lines = blocks.filter((block) => !block.querySelector(BLOCKS) && isFilled(block));
  for (const line of lines.slice(1)) line.before(' / ');
  for (const lineBreak of cell.querySelectorAll('br')) lineBreak.replaceWith(' ');
  for (const block of blocks) block.replaceWith(...block.childNodes);
  return [...cell.childNodes];
}

function toList(rows: HTMLTableRowElement[], page: Document): Element {
  const list = page.createElement('ul');
  for (const row of rows) {
    // Word and Docs do not say which row is the header.
    const isHeader = row === rows[0] && rows.length > 1;
    const line = page.createElement(isHeader ? 'strong' : 'span');
    line.append(...[...row.cells].flatMap((cell) => [BETWEEN_CELLS, ...toInline(cell)]).slice(1));
    if (isHeader) for (const run of line.querySelectorAll<HTMLElement>('[style]')) run.style.fontWeight = '';
    list.appendChild(page.createElement('li')).append(line);
  }
  return list;
}

/** A text has no tables: each row becomes a list item. A single column is only a frame, and keeps its paragraphs. */
export function flattenTables(page: Document): void {
  for (const table of [...page.querySelectorAll('table')].reverse()) {
    const rows = [...table.rows].filter(isFilled);
    if (rows.every(({ cells }) => cells.length < 2)) continue;
    if (table.caption) table.before(...table.caption.childNodes);
    table.replaceWith(toList(rows, page));
  }
}
