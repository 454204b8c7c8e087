const WORD_LEVEL = /mso-list:\s*\w+\s+level(\d+)/i;
const WORD_BULLET = '[style*="mso-list:Ignore" i], [style*="mso-list: Ignore" i]';
const NUMBER = /^\s*\(?[\da-z]+[.)]/i;

/** Word's lists are paragraphs, each with its level in a style and its bullet as text. */
function rebuildWordLists(page: Document): void {
  let open: Element[] = [];
  for (const paragraph of page.querySelectorAll('p')) {
    const level = Number(WORD_LEVEL.exec(paragraph.getAttribute('style') ?? '')?.[1]);
    if (!level) continue;
    const bullet = paragraph.querySelector(WORD_BULLET);
    const tag = NUMBER.test(bullet?.textContent ?? '') ? 'OL' : 'UL';
    bullet?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.tagName !== tag) open.pop();
    if (open.length < level) {
      const list = page.createElement(tag);
      const parentItem = open.at(-1)?.lastElementChild;
      if (parentItem) parentItem.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(page.createElement('li')).append(paragraph);
  }
}

function rename(element: Element, tag: string): void {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

/**
 * Puts what Word and Google Docs copy into plain HTML. The editor's schema then keeps only what it knows, which
 * is no script, style or outside image.
 */
export function cleanPaste(html: string): string {
  // Text copied from this editor is already clean, and its empty lines are meant.
  if (html.includes('data-pm-slice')) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  const each = (selector: string, change: (element: Element) => void): void =>
    page.querySelectorAll(selector).forEach(change);

  each('b[id^="docs-internal-guid"]', (wrapper) => wrapper.replaceWith(...wrapper.childNodes));
  each('p.MsoTitle', (title) => rename(title, 'h1'));
  each('p.MsoQuote, p.MsoIntenseQuote', (quote) => rename(quote, 'blockquote'));
  each('body > br, br.Apple-interchange-newline', (blank) => {
    if (page.querySelector('body > p')) blank.remove();
  });
  each('p', (paragraph) => {
    if (paragraph.textContent.trim() === '') paragraph.remove();
  });
  rebuildWordLists(page);
  // Docs puts a nested list beside its item, not inside it.
  each('li + ul, li + ol', (list) => list.previousElementSibling?.append(list));
  return page.body.innerHTML;
}
