export { printBook } from './book/print-book.js';
export { printCards } from './documents/print-cards.js';
export { printDocument } from './documents/print-document.js';
export { printEnvelopes } from './documents/print-envelopes.js';
export { printProgramme, printProgrammes } from './programmes/print-programmes.js';
export { printAllSheets } from './sheets/print-all-sheets.js';
export { printHeldSheet, printPreview } from './sheets/print-sheet.js';
export { zipSheets } from './sheets/zip-sheets.js';
