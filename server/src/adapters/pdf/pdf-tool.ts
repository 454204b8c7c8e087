import type { PdfTool } from '../../kernel/ports.js';

export const pdfTool: PdfTool = {
  async write(printout) {
    const { writePdf } = await import('./write-pdf.js');
    return writePdf(printout);
  },
};
