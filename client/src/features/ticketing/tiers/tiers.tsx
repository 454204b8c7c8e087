import { SimpleGrid, Text } from '@chakra-ui/react';
import { Plus, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { formatPrice } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { TierCard } from './tier-card';
import { NewTierDialog } from './tier-dialogs';
import type { EventTiersFragment } from './tiers.generated';

export function Tiers({ event }: { event: EventTiersFragment }): ReactNode {
  const { tiers, priceCents, maxParticipants } = event;
  const add = (
    <DialogButton variant="outline" dialog={(close) => <NewTierDialog event={event} onClose={close} />}>
      <Plus />
      Ajouter un tarif
    </DialogButton>
  );
  return (
    <Section title="Tarifs" actions={add}>
      {tiers.length === 0 ? (
        <EmptyState
          icon={Ticket}
          title={
            priceCents === 0 ? 'Gratuit pour tout le monde' : `Prix unique\u00a0: ${formatPrice(priceCents)}`
          }
          description="Un seul prix suffit à la plupart des jeux. Ajoutez des tarifs pour distinguer PJ et PNJ, ou pour proposer un prix réduit."
        />
      ) : (
        <SimpleGrid as="ul" columns={{ base: 1, lg: 2 }} gap="2.5">
          {tiers.map((tier) => (
            <TierCard key={tier.id} event={event} tier={tier} />
          ))}
        </SimpleGrid>
      )}
      {tiers.length > 0 && maxParticipants > 0 && (
        <Text textStyle="sm" color="fg.muted">
          Tous tarifs confondus, l’événement reste limité à {count(maxParticipants, 'place')}.
        </Text>
      )}
    </Section>
  );
}
