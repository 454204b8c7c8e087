import { flattenTables } from './flatten-tables';
import { takePictures } from './take-pictures';

// On a list item of Docs, the style is only that of the bullet.
const STRUCK = 's, strike, del, [style*="line-through" i]:not(li[aria-level])';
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

type Paste = ReturnType<typeof takePictures> & { html: string; hasStruckText: boolean };

/**
 * Puts what Word and Google Docs copy into plain HTML. The editor's schema then keeps only what it knows, which
 * is no script, style or outside image.
 */
export function cleanPaste(html: string): Paste {
  // Text copied from this editor is already clean, and its empty lines are meant.
  if (html.includes('data-pm-slice')) return { html, pictures: [], linkedCount: 0, hasStruckText: false };
  const page = new DOMParser().parseFromString(html, 'text/html');
  const each = (selector: string, change: (element: Element) => void): void =>
    page.querySelectorAll(selector).forEach(change);

  // Without its line, a discarded sentence would read as the others.
  const struck = [...page.querySelectorAll(STRUCK)].filter(({ textContent }) => textContent.trim() !== '');
  for (const passage of struck) passage.replaceChildren();
  each('b[id^="docs-internal-guid"]', (wrapper) => wrapper.replaceWith(...wrapper.childNodes));
  each('p.MsoTitle', (title) => rename(title, 'h1'));
  each('p.MsoQuote, p.MsoIntenseQuote', (quote) => rename(quote, 'blockquote'));
  each('body > br, br.Apple-interchange-newline', (blank) => {
    if (page.querySelector('body > p')) blank.remove();
  });
  each('p, li, h1, h2, h3, h4, h5, h6', (block) => {
    const words = block.textContent.replace(block.querySelector(WORD_BULLET)?.textContent ?? '', '');
    if (words.trim() === '' && !block.querySelector('img')) block.remove();
  });
  rebuildWordLists(page);
  // Docs puts a nested list beside its item, not inside it.
  each('li + ul, li + ol', (list) => list.previousElementSibling?.append(list));
  flattenTables(page);
  const pictures = takePictures(page);
  return { ...pictures, html: page.body.innerHTML, hasStruckText: struck.length > 0 };
}
