import { typeset } from '../../../kernel/french.js';
import type { GridRow, GridWarning } from '../../../kernel/ports.js';
import { shown, textOf } from '../text.js';
import type { Mapping } from './mapping.js';

const NAMED_COLUMNS = 40;

/** An unknown header would otherwise lose its column in silence. */
export function warnOfUnreadColumns(header: GridRow, rows: GridRow[], mapping: Mapping): GridWarning[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, index) => cell !== '' && filled.add(index));
  for (const index of [...Object.values(mapping.columns), ...(mapping.readElsewhere ?? [])])
    filled.delete(index);
  if (filled.size === 0) return [];
  const names = [...filled]
    .sort((a, b) => a - b)
    .slice(0, NAMED_COLUMNS)
    .map((index) => {
      const title = textOf(header.cells[index]);
      return title ? shown(title) : `colonne ${index + 1} (sans titre)`;
    });
  const label = typeset(filled.size > 1 ? 'Colonnes non lues :' : 'Colonne non lue :');
  return [{ line: null, message: `${label} ${names.join(', ')}${filled.size > NAMED_COLUMNS ? '…' : '.'}` }];
}
