import { Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatPriceRange } from '../../../shared/format/money';
import type { EventFormFragment } from './event-form.generated';

export function hasTiers(
  event: EventFormFragment | undefined,
): event is EventFormFragment & { highestPriceCents: number } {
  return typeof event?.highestPriceCents === 'number';
}

/** Stands in for the price of an event that has tiers, which cannot be edited. */
export function TierPrices({
  event,
  isCopy = false,
}: {
  event: EventFormFragment;
  isCopy?: boolean;
}): ReactNode {
  return (
    <>
      <Text>{formatPriceRange(event.priceCents, event.highestPriceCents)}</Text>
      <Text textStyle="sm" color="fg.muted">
        {isCopy
          ? 'Le prix vient des tarifs de l’original. Vous pourrez les modifier une fois la copie créée.'
          : 'Le prix vient des tarifs.'}
      </Text>
      {!isCopy && event.viewerCan.manageRegistrations && (
        <Link asChild variant="underline" minH="11" textStyle="sm">
          <RouterLink to={`/events/${event.id}/manage/tickets`}>Gérer les tarifs</RouterLink>
        </Link>
      )}
    </>
  );
}
