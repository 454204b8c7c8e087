import type { Printout } from '../../kernel/ports.js';
import { COLORS, type Column } from './page.js';
import type { Row } from './rows.js';

interface Picture {
  width: number;
  height: number;
}

/** The document being written, and its pictures. */
export interface Press {
  doc: PDFKit.PDFDocument;
  openPicture: (id: string) => Promise<Picture | undefined>;
}

/** A screen's pixel, so that a small picture is not blown up. */
const POINTS_PER_PIXEL = 0.75;

/** A picture is read and embedded once, however many sheets show it. */
export function pressOf(doc: PDFKit.PDFDocument, readPicture: Printout['readPicture']): Press {
  const pictures = new Map<string, Picture | undefined>();
  const open = (bytes: Buffer): Picture | undefined => {
    try {
      return (doc as unknown as { openImage(bytes: Buffer): Picture }).openImage(bytes);
    } catch {
      return undefined;
    }
  };
  return {
    doc,
    async openPicture(id) {
      if (!pictures.has(id)) {
        const bytes = await readPicture(id);
        pictures.set(id, bytes && open(bytes));
      }
      return pictures.get(id);
    },
  };
}

/** Centred. Empty when the picture cannot be read. */
export async function setPicture(
  { doc, openPicture }: Press,
  id: string,
  column: Column,
  { maxHeight, isFramed = false }: { maxHeight: number; isFramed?: boolean },
): Promise<Row[]> {
  const picture = await openPicture(id);
  if (!picture) return [];
  const scale = Math.min(POINTS_PER_PIXEL, column.width / picture.width, maxHeight / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const left = column.left + (column.width - width) / 2;
  const draw = (top: number): void => {
    doc.image(picture as unknown as Buffer, left, top, { width, height });
    if (isFramed)
      doc
        .rect(left - 3, top - 3, width + 6, height + 6)
        .lineWidth(0.6)
        .stroke(COLORS.rule);
  };
  return [{ height, draw, spaceBefore: 12, spaceAfter: 12 }];
}
