import { extractText, getDocumentProxy } from 'unpdf';

/** Each page as a reader would copy it, with one plain space between words. */
export async function pagesOfPdf(bytes: Uint8Array): Promise<string[]> {
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes)));
  return text.map((page) => page.replace(/\s+/g, ' ').trim());
}

export async function textOfPdf(bytes: Uint8Array): Promise<string> {
  return (await pagesOfPdf(bytes)).join(' ');
}
