import type { OptionBuyerFragment, SoldOptionFragment } from './option-choices.generated';

/** An option as one person can have it, at the price that they first took it. */
export interface Offer extends SoldOptionFragment {
  held: number;
  /** The most that they can have, with what they hold. */
  most: number;
}

export function toOffers({ event, options }: Pick<OptionBuyerFragment, 'event' | 'options'>): Offer[] {
  return (event?.options ?? []).map((option) => {
    const chosen = options?.find(({ optionId }) => optionId === option.id);
    const held = chosen?.quantity ?? 0;
    const left = (option.stock ?? Infinity) - option.sold;
    return {
      ...option,
      priceCents: chosen?.priceCents ?? option.priceCents,
      held,
      most: Math.max(held, Math.min(option.maxPerPerson, held + left)),
    };
  });
}
