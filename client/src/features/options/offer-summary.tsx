import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/format/money';
import { count } from '../../shared/format/text';
import type { Offer } from './offers';

export function OfferSummary({ offer, withStock }: { offer: Offer; withStock: boolean }): ReactNode {
  const { name, description, priceCents, stock, sold } = offer;
  return (
    <Box flex="1" minW="0" overflowWrap="anywhere">
      <Text fontWeight="semibold">{name}</Text>
      {description && (
        <Text textStyle="sm" color="fg.muted" whiteSpace="pre-line">
          {description}
        </Text>
      )}
      <Text textStyle="sm">{formatPrice(priceCents)}</Text>
      {withStock && stock !== null && (
        <Text textStyle="sm" color="fg.muted">
          {stock > sold ? `Encore ${count(stock - sold, 'disponible')}` : 'Stock épuisé'}
        </Text>
      )}
    </Box>
  );
}
