/** A whole number as a spreadsheet dresses it: `1 234`, `1,234.00`, `1234.0`. */
const FORMATTED = /^(\d+|\d{1,3}(?:[\s.,'’]\d{3})+)(?:[.,]00?)?$/;
/** Its last digits are lost. */
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+\d+$/i;

/** The same ticket must read the same in a file saved again, or a later import would not know it. */
export function readTicket(text: string): string | undefined {
  const digits = FORMATTED.exec(text)?.[1];
  if (digits) return digits.replace(/\D/g, '');
  // Where there is no number column, « Billet » may hold a link or a tier, which identify nobody.
  return /\d/.test(text) && !/[\s/]/.test(text) && !SCIENTIFIC.test(text) ? text : undefined;
}
