import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/format/money';
import { count } from '../../shared/format/text';
import type { Offer } from './offers';

function describeStock({ stock, sold }: Offer): string | false {
  return stock !== null && (stock > sold ? `encore ${count(stock - sold, 'disponible')}` : 'stock épuisé');
}

export function OfferSummary({ offer, withStock }: { offer: Offer; withStock: boolean }): ReactNode {
  const { name, description, priceCents } = offer;
  return (
    <Box flex="1" minW="0" overflowWrap="anywhere">
      <Text fontWeight="semibold">{name}</Text>
      {description && (
        <Text textStyle="sm" color="fg.muted" whiteSpace="pre-line">
          {description}
        </Text>
      )}
      <Text textStyle="sm">
        {[formatPrice(priceCents), withStock && describeStock(offer)].filter(Boolean).join(' · ')}
      </Text>
    </Box>
  );
}
