export { printBook } from './book/print-book.js';
export { printAllSheets } from './sheets/print-all-sheets.js';
export { printHeldSheet, printPreview } from './sheets/print-sheet.js';
export { zipSheets } from './sheets/zip-sheets.js';
