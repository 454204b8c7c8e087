import { quoted, typeset } from '../../kernel/french.js';
import type { Cell, GridRow, GridWarning } from '../../kernel/ports.js';

const SHOWN_LENGTH = 60;

/** As written, less what cannot be seen and the apostrophe that exports put before a would-be formula. */
export function textOf(cell: Cell | undefined): string {
  return String(cell ?? '')
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

/** Without the header's repeats, which two tables pasted end to end have. */
export function rowsUnder(header: GridRow, rows: GridRow[]): GridRow[] {
  const textsOf = ({ cells }: GridRow): string => cells.map(textOf).join('\t').trimEnd();
  const titles = textsOf(header);
  return rows.filter((row) => row.line > header.line && textsOf(row) !== titles);
}

/** A value fit for a message: short, on one line, and unable to drive a terminal. */
export function shown(cell: Cell): string {
  const text = textOf(cell);
  return quoted(
    text.slice(0, SHOWN_LENGTH).replace(/\p{Cc}/gu, ' ') + (text.length > SHOWN_LENGTH ? '…' : ''),
  );
}

export function warningAt(line: number, value: Cell, cause: string): GridWarning {
  return { line, message: `Ligne ${line}, ${shown(value)}${typeset(` : ${cause}.`)}` };
}

/** An import reads each of them back. */
export const STATUS_NAMES = {
  CONFIRMED: 'Confirmé',
  PENDING: 'En attente',
  WAITING_LIST: 'Liste d’attente',
  CANCELLED: 'Annulé',
};
