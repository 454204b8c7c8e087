import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Plays } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { optionalText, wholeNumber } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { REFRESHING } from '../refreshing';
import { BansField } from './bans-field';
import { useSetPlayerRulesMutation, type RuledPlayerFragment } from './casting-rules.generated';
import { PLAYS_OPTIONS } from './plays';

const schema = z.object({
  weight: wholeNumber,
  plays: z.pipe(
    z.string(),
    z.transform((plays) => (plays || null) as Plays | null),
  ),
  pinnedId: optionalText,
  bannedIds: z.array(z.string()),
});

export interface PlayerRulesProps {
  player: RuledPlayerFragment;
  players: RuledPlayerFragment[];
  characters: { id: string; name: string }[];
}

export function PlayerRulesDialog({
  player,
  players,
  characters,
  onClose,
}: PlayerRulesProps & { onClose: () => void }): ReactNode {
  const [setRules] = useSetPlayerRulesMutation(REFRESHING);
  const [initialValues] = useState({
    weight: String(player.weight),
    plays: player.ownPlays ?? '',
    pinnedId: player.pinned?.id ?? '',
    bannedIds: player.banned.map(({ id }) => id).sort(),
  });
  const form = useApiForm({
    schema,
    initialValues,
    async onSubmit(rules) {
      const input = pickChanges(schema.parse(initialValues), rules);
      await setRules({ variables: { registrationId: player.id, input } });
      onClose();
    },
  });
  const { control } = form;
  const pins = characters.map(({ id, name }) => {
    const rival = players.find((other) => other.id !== player.id && other.pinned?.id === id);
    return { value: id, label: rival ? `${name} (épinglé pour ${rival.name})` : name };
  });

  return (
    <FormDialog title={`Règles pour ${player.name}`} form={form} submitLabel="Enregistrer" onClose={onClose}>
      <TextField
        control={control}
        name="weight"
        label="Poids"
        inputMode="numeric"
        hint="De 1 à 10. Avec un poids de 2, ses vœux comptent double."
      />
      <SelectField
        control={control}
        name="plays"
        label="PJ ou PNJ"
        options={[{ value: '', label: 'Selon son tarif' }, ...PLAYS_OPTIONS]}
      />
      <SelectField
        control={control}
        name="pinnedId"
        label="Rôle épinglé"
        hint="Chaque calcul lui donnera ce rôle. Un rôle n’est épinglé que pour une personne à la fois."
        options={[{ value: '', label: 'Aucun' }, ...pins]}
      />
      <BansField
        control={control}
        name="bannedIds"
        label="Rôles interdits"
        hint="Cette personne n’en saura rien."
        characters={characters}
      />
    </FormDialog>
  );
}
