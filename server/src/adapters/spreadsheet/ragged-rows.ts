import { counted, typeset } from '../../kernel/french.js';
import type { GridRow, GridWarning } from '../../kernel/ports.js';

/** Signs that values slid into other columns: a stray separator or quote, or a file cut short. */
export function findRaggedRows(rows: GridRow[], separator: string): GridWarning[] {
  const widths = rows.map(({ cells }) => cells.length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  // Titles come before the table, and some programs leave out the empty end of every row.
  const start = widths.indexOf(usual);
  const regular =
    widths.slice(start).filter((width) => width === usual).length >= (rows.length - start) * 0.7;

  const faultOf = ({ cells }: GridRow): string | undefined => {
    const swallowsRow = (cell: string): boolean =>
      cell.includes('\n') && cell.split(separator).length >= usual;
    if (usual > 3 && cells.map(String).some(swallowsRow)) {
      return 'une cellule semble contenir d’autres lignes ; vérifiez ses guillemets';
    }
    if (!regular || cells.length === usual || cells.length === 1) return undefined;
    return `${counted(cells.length, 'cellule')} au lieu de ${usual} ; des valeurs peuvent manquer ou être décalées`;
  };

  return rows.slice(start).flatMap((row) => {
    const fault = faultOf(row);
    return fault ? [{ line: row.line, message: typeset(`Ligne ${row.line} : ${fault}.`) }] : [];
  });
}
