import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatAmount } from '../../shared/format/money';
import { OfferSummary } from './offer-summary';
import type { Offer } from './offers';

/** Options that cannot be changed. */
export function Basket({ offers, withTotal }: { offers: Offer[]; withTotal: boolean }): ReactNode {
  return (
    <>
      <Stack as="ul" gap="4">
        {offers.map((offer) => (
          <Flex as="li" key={offer.id} gap="3" align="center">
            <OfferSummary offer={offer} withStock={offer.held === 0} />
            {offer.held > 0 && <Text fontWeight="semibold">×&nbsp;{offer.held}</Text>}
          </Flex>
        ))}
      </Stack>
      {withTotal && <Total offers={offers} quantityOf={({ held }) => held} />}
    </>
  );
}

export function Total({
  offers,
  quantityOf,
}: {
  offers: Offer[];
  quantityOf: (offer: Offer) => number;
}): ReactNode {
  const cents = offers.reduce((sum, offer) => sum + offer.priceCents * quantityOf(offer), 0);
  return (
    <Flex
      aria-live="polite"
      aria-atomic
      justify="space-between"
      pt="3"
      borderTopWidth="1px"
      fontWeight="semibold"
    >
      <span>Total des options</span>
      <span>{formatAmount(cents)}</span>
    </Flex>
  );
}
