import { Box, Grid } from '@chakra-ui/react';
import { useRef, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Notice } from '../../../shared/feedback/notice';
import { Section } from '../../../shared/layout/section';
import type { Target } from '../describe-wishes';
import { Hint } from '../hint';
import { Catalogue } from './catalogue';
import { OfferCard } from './offer-card';
import type { Offer } from './offers';
import { Ranking } from './ranking';
import { Refusals } from './refusals';
import type { WishForm } from './use-wish-form';
import { toTarget } from './wish-values';

interface Props {
  control: WishForm['control'];
  offers: Offer[];
  pageSize: number;
}

interface ListField {
  value: Target[];
  onChange: (targets: Target[]) => void;
}

const rankIn = ({ value }: ListField, { id }: Target): number => value.findIndex((one) => one.id === id) + 1;

function takeOut(list: ListField, { id }: Target): void {
  list.onChange(list.value.filter((one) => one.id !== id));
}

/** A role is either chosen or refused. */
function toggleIn(list: ListField, opposite: ListField, target: Target): void {
  if (rankIn(list, target)) takeOut(list, target);
  else list.onChange([...list.value, toTarget(target)]);
  takeOut(opposite, target);
}

export function RoleFields({ control, offers, pageSize }: Props): ReactNode {
  const { field: choices } = useController({ control, name: 'choices' });
  const { field: refusals } = useController({ control, name: 'refusals' });
  const lists = useRef<HTMLDivElement>(null);

  if (offers.length + choices.value.length + refusals.value.length === 0) {
    return (
      <Notice status="info" title="Aucun personnage n’est encore dévoilé.">
        Il n’y a rien à classer pour l’instant, mais le reste des vœux peut déjà être rempli.
      </Notice>
    );
  }

  function remove(list: ListField, target: Target): void {
    takeOut(list, target);
    // The button that has the focus goes with its row.
    lists.current?.focus({ preventScroll: true });
  }

  return (
    <Grid templateColumns="repeat(auto-fit, minmax(min(100%, 22rem), 1fr))" gap="8" alignItems="start">
      <Section title="Les rôles">
        <Catalogue offers={offers} pageSize={pageSize}>
          {(offer) => (
            <OfferCard
              key={offer.id}
              offer={offer}
              rank={rankIn(choices, offer)}
              isRefused={rankIn(refusals, offer) > 0}
              onChoose={() => toggleIn(choices, refusals, offer)}
              onRefuse={() => toggleIn(refusals, choices, offer)}
            />
          )}
        </Catalogue>
      </Section>
      <Box ref={lists} tabIndex={-1} outline="none" pos="sticky" top="20">
        <Section title="Le classement">
          {choices.value.length === 0 ? (
            <Hint>
              Aucun choix pour l’instant. Appuyez sur «&nbsp;Choisir&nbsp;» sous les rôles qui font
              envie&nbsp;: plus il y en a, plus il est facile d’en obtenir un.
            </Hint>
          ) : (
            <>
              <Hint>Le rôle préféré en premier. Faites glisser un numéro, ou utilisez les flèches.</Hint>
              <Ranking
                choices={choices.value}
                onReorder={choices.onChange}
                onRemove={(choice) => remove(choices, choice)}
              />
            </>
          )}
          <Refusals refusals={refusals.value} onRemove={(refusal) => remove(refusals, refusal)} />
        </Section>
      </Box>
    </Grid>
  );
}
