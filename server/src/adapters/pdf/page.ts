import type { Face } from './fonts.js';

// In points. The measure holds about 85 characters.
export const PAGE = { width: 595.28, height: 841.89, top: 64, bottom: 770, foot: 802 };
export const TEXT_HEIGHT = PAGE.bottom - PAGE.top;

export const COLORS = { ink: '#1c1613', muted: '#5a4d44', accent: '#8e1f2f', rule: '#cdbfa8' };

export interface Column {
  left: number;
  width: number;
}

export const MEASURE: Column = { left: 86, width: PAGE.width - 2 * 86 };

/** Quotations nested deeper than this leaves room for are indented no further. */
const NARROWEST = 150;

export function inset(column: Column, start: number, end = 0): Column {
  const width = column.width - start - end;
  return width < NARROWEST ? column : { left: column.left + start, width };
}

export interface Style {
  face: Face;
  size: number;
  leading: number;
  color: string;
  align: 'left' | 'center' | 'right' | 'justify';
  link?: string;
  isStruck?: boolean;
}

const body: Style = { face: 'regular', size: 12, leading: 16, color: COLORS.ink, align: 'justify' };
const display: Style = { ...body, face: 'display', align: 'center' };
const aside: Style = { ...body, face: 'italic', color: COLORS.muted };

export const STYLES = {
  prose: body,
  epigraph: aside,
  lead: { ...aside, size: 13, leading: 18, align: 'center' },
  note: { ...aside, size: 11, leading: 15, align: 'left' },
  closing: { ...aside, size: 10.5, align: 'center' },
  cell: { ...body, size: 11, leading: 14, align: 'left' },
  foot: { ...aside, size: 9.5, align: 'left' },
  overline: { ...display, size: 9.5, leading: 14, color: COLORS.muted },
  title: { ...display, size: 27, leading: 34 },
  chapter: { ...display, size: 21, leading: 28 },
  section: { ...display, size: 14, leading: 19, color: COLORS.accent },
  entry: { ...display, size: 11.5, align: 'left' },
  label: { ...aside, face: 'boldItalic', size: 11.5, leading: 15, align: 'left' },
  subheading: { ...body, face: 'boldItalic', align: 'left' },
  heading: { ...body, face: 'bold', size: 13, leading: 17, align: 'left' },
  aside: { ...aside, size: 10, leading: 14, align: 'left' },
  cardOverline: { ...display, size: 7.5, leading: 10, color: COLORS.accent },
  cardTitle: { ...display, size: 12.5, leading: 15.5 },
  cardText: { ...body, size: 11, leading: 13.5, align: 'center' },
  cardMark: { ...body, size: 7.5, leading: 10, color: COLORS.muted, align: 'left' },
} satisfies Record<string, Style>;
