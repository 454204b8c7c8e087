import { extractText, getDocumentProxy } from 'unpdf';

/** PDF.js uses a few built-ins that came after Node 20. */
function addMissingBuiltIns(): void {
  if ('Iterator' in globalThis) return;
  const prototype: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  Object.assign(globalThis, { Iterator: Object.assign(function Iterator() {}, { prototype }) });
  const define = (target: object, name: string, value: unknown): unknown =>
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  for (const name of ['filter', 'find', 'map', 'some'] as const) {
    define(prototype, name, function (this: Iterable<unknown>, visit: () => boolean) {
      return Reflect.apply(Array.prototype[name], [...this], [visit]);
    });
  }
  define(ArrayBuffer.prototype, 'transferToFixedLength', function (this: ArrayBuffer, length?: number) {
    return this.slice(0, length);
  });
}

/** Each page as a reader would copy it, with one plain space between words. */
export async function pagesOfPdf(bytes: Uint8Array): Promise<string[]> {
  addMissingBuiltIns();
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes)));
  return text.map((page) => page.replace(/\s+/g, ' ').trim());
}

export async function textOfPdf(bytes: Uint8Array): Promise<string> {
  return (await pagesOfPdf(bytes)).join(' ');
}

/** The top level only. */
export async function bookmarksOfPdf(bytes: Uint8Array): Promise<string[]> {
  addMissingBuiltIns();
  const outline = await (await getDocumentProxy(new Uint8Array(bytes))).getOutline();
  return outline.map(({ title }) => title);
}
