import { formatPrice } from './money';
import { formatZonedMoment } from './zoned-moment';

/** `85 € à partir du jeudi 1er avril 2027 à 0 h`, or null for a tier whose price is to stay. */
export function describeNextPrice(
  { nextPriceCents, nextPriceAt }: { nextPriceCents: number | null; nextPriceAt: string | null },
  timeZone: string,
): string | null {
  if (nextPriceCents === null || nextPriceAt === null) return null;
  return `${formatPrice(nextPriceCents)} à partir du ${formatZonedMoment(nextPriceAt, timeZone)}`;
}
