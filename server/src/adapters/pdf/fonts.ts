import { createRequire } from 'node:module';
import PDFDocument from 'pdfkit';

const require = createRequire(import.meta.url);

const FILES = {
  display: require.resolve('@expo-google-fonts/cinzel/600SemiBold/Cinzel_600SemiBold.ttf'),
  regular: require.resolve('@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf'),
  italic:
    require.resolve('@expo-google-fonts/eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic.ttf'),
  bold: require.resolve('@expo-google-fonts/eb-garamond/600SemiBold/EBGaramond_600SemiBold.ttf'),
  boldItalic:
    require.resolve('@expo-google-fonts/eb-garamond/600SemiBold_Italic/EBGaramond_600SemiBold_Italic.ttf'),
};

export type Face = keyof typeof FILES;

/** What is used here of the font that pdfkit parses, and takes back in place of a file. */
interface ParsedFont {
  characterSet: number[];
  glyphForCodePoint(codePoint: number): unknown;
  hasGlyphForCodePoint(codePoint: number): boolean;
}

const parsedFonts = new Map<Face, ParsedFont>();

function parse(face: Face): ParsedFont {
  const { font } = Reflect.get(new PDFDocument({ font: FILES[face] }), '_font') as { font: ParsedFont };
  // A glyph keeps the text for which it was first asked. Met first as a part of « é », « e » would copy as nothing.
  for (const codePoint of font.characterSet) font.glyphForCodePoint(codePoint);
  return font;
}

/** Parsing takes longer than setting a sheet, so it is done once. */
function fontOf(face: Face): ParsedFont {
  const font = parsedFonts.get(face) ?? parse(face);
  parsedFonts.set(face, font);
  return font;
}

export function useFace(doc: PDFKit.PDFDocument, face: Face, size: number): PDFKit.PDFDocument {
  return doc.font(fontOf(face) as unknown as Buffer, size);
}

function has(face: Face, character: string): boolean {
  return /\s/.test(character) || fontOf(face).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

/** Placing accents takes the square of their number: thousands on one letter would take minutes. */
const PILE_OF_ACCENTS = /(\p{M}{3})\p{M}+/gu;

/** Without invisible characters, and with a box for each that no font has. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .normalize('NFC')
    .replace(/(?![\t\n])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(PILE_OF_ACCENTS, '$1')
    .replace(/[^ -~]/gu, (character) => (has('regular', character) ? character : '□'));
}

/** Cinzel is Latin only, and a title in two fonts looks broken: the whole text falls back. */
export function faceFor(text: string, wanted: Face): Face {
  const faces = [wanted, wanted === 'display' ? 'bold' : 'regular'] as const;
  const characters = [...new Set(text)];
  return faces.find((face) => characters.every((character) => has(face, character))) ?? 'regular';
}
