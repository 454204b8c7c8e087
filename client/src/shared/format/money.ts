const currency = { style: 'currency', currency: 'EUR' } as const;
const wholeEuros = new Intl.NumberFormat('fr-FR', { ...currency, maximumFractionDigits: 0 });
const eurosAndCents = new Intl.NumberFormat('fr-FR', currency);

export function formatAmount(cents: number): string {
  return (cents % 100 === 0 ? wholeEuros : eurosAndCents).format(cents / 100);
}

/** `85 €`, `85,50 €` or `Gratuit`. */
export function formatPrice(cents: number): string {
  return cents === 0 ? 'Gratuit' : formatAmount(cents);
}

/** `De 0 € à 85 €`, or a single price when there is no higher one. */
export function formatPriceRange(lowest: number, highest: number | null): string {
  if (highest === null || highest === lowest) return formatPrice(lowest);
  return `De ${formatAmount(lowest)} à ${formatAmount(highest)}`;
}

/** An amount as it is typed in a field: `85` or `85,50`. */
export function toAmountText(cents: number): string {
  return (cents / 100).toFixed(2).replace('.00', '').replace('.', ',');
}

/** Reads `85`, `85,5`, `85.50` or `1 200 €` as cents. Null when the text is not an amount. */
export function parseAmount(text: string): number | null {
  const match = /^(\d{1,7})(?:[.,](\d{1,2}))?€?$/.exec(text.replace(/\s/g, ''));
  if (!match) return null;
  const [, euros, cents = ''] = match;
  return Number(euros) * 100 + Number(cents.padEnd(2, '0'));
}
