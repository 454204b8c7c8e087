import type { SpreadsheetTool } from '../../kernel/ports.js';
import { readGrid } from './read-grid.js';

export const spreadsheetTool: SpreadsheetTool = {
  read: readGrid,
  async write(rows, format, name) {
    const { writeCsv, writeWorkbook } = await import('./write-sheet.js');
    return format === 'CSV' ? writeCsv(rows) : writeWorkbook(rows, name);
  },
};
