import { useApolloClient } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { refreshScreen } from '../../../shared/api/refresh-screen';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { ofName } from '../../../shared/format/names';
import type { Offer } from '../form/offers';
import { useWishForm } from '../form/use-wish-form';
import { WishFields } from '../form/wish-fields';
import { Hint } from '../hint';
import type { WishingPlayerFragment } from './team-wishes.generated';

interface Props {
  player: WishingPlayerFragment;
  offers: Offer[];
  offeredThemes: string[];
  onClose: () => void;
}

export function WishesDialog({ player, offers, offeredThemes, onClose }: Props): ReactNode {
  const client = useApolloClient();
  const form = useWishForm(player.wishes, offeredThemes, () => {
    onClose();
    // The names are matched anew. The list behind shows its own failure.
    void refreshScreen(client);
  });

  return (
    <FormDialog
      title={`Vœux ${ofName(player.name)}`}
      form={form}
      submitLabel="Enregistrer les vœux"
      onClose={onClose}
    >
      <Hint>Cette personne pourra lire ce que vous saisissez, sauf les rôles non publics.</Hint>
      <WishFields form={form} offers={offers} offeredThemes={offeredThemes} pageSize={4} />
    </FormDialog>
  );
}
