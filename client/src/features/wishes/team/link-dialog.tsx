import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { ofName } from '../../../shared/format/names';
import { alphabetically, quote } from '../../../shared/format/text';
import { optionalText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { REFRESHING } from '../refreshing';
import {
  useLinkWishedPersonMutation,
  type TypedNameFragment,
  type WishingPlayerFragment,
} from './team-wishes.generated';

const schema = z.object({ personId: optionalText });

interface Props {
  player: WishingPlayerFragment;
  person: TypedNameFragment;
  players: WishingPlayerFragment[];
  onClose: () => void;
}

export function LinkDialog({
  player,
  person: { name, isLinked, matches },
  players,
  onClose,
}: Props): ReactNode {
  const [link] = useLinkWishedPersonMutation(REFRESHING);
  const form = useApiForm({
    schema,
    initialValues: { personId: (isLinked ? matches[0]?.id : undefined) ?? '' },
    async onSubmit({ personId }) {
      await link({ variables: { registrationId: player.id, name, personId } });
      onClose();
    },
  });
  const fits = ({ id }: WishingPlayerFragment): number => Number(matches.some((match) => match.id === id));
  const others = players
    .filter(({ id }) => id !== player.id)
    .sort((a, b) => fits(b) - fits(a) || alphabetically(a.name, b.name))
    .map((other) => ({
      value: other.id,
      label: other.tierName ? `${other.name} (${other.tierName})` : other.name,
    }));

  return (
    <FormDialog
      title={`Qui est ${quote(name)}\u00a0?`}
      form={form}
      submitLabel="Enregistrer"
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="personId"
        label="Personne désignée"
        hint={`Ce choix ne vaut que pour les vœux ${ofName(player.name)}, qui n’en saura rien.`}
        options={[{ value: '', label: 'S’en tenir au nom saisi' }, ...others]}
      />
    </FormDialog>
  );
}
