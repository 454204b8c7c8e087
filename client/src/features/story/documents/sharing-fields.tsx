import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { SelectField } from '../../../shared/forms/select-field';
import { characterOptions } from '../character-options';
import { PickSeveral } from '../pick-several';
import { NO_PLACE_HINT, placeOptions } from '../place-options';
import { AUDIENCES } from './audiences';
import type { PossibleReadersFragment } from './documents.generated';
import type { SharingInput, SharingValues } from './sharing-values';

interface Props {
  control: Control<SharingValues, unknown, SharingInput>;
  event: PossibleReadersFragment;
}

export function SharingFields({ control, event }: Props): ReactNode {
  const { tiers, factions, characters } = event;
  const { field: audience } = useController({ control, name: 'audience' });
  const [holderId, placeId] = useWatch({ control, name: ['holderId', 'placeId'] });
  const places = placeOptions(event, 'Aucun');
  const audiences = Object.entries(AUDIENCES).filter(
    ([value]) => value !== 'TIERS' || tiers.length > 0 || audience.value === value,
  );
  return (
    <>
      <RadioCards
        label="Destinataires"
        options={Object.fromEntries(audiences) as typeof AUDIENCES}
        value={audience.value}
        onChange={audience.onChange}
      />
      {audience.value === 'TIERS' && (
        <PickSeveral control={control} name="tierIds" label="Ajouter un tarif" items={tiers} />
      )}
      {audience.value === 'CHARACTERS' && factions.length > 0 && (
        <PickSeveral
          control={control}
          name="factionIds"
          label="Ajouter une faction"
          hint="Tous ses membres le lisent, même secrets."
          items={factions}
        />
      )}
      {audience.value === 'CHARACTERS' && (
        <PickSeveral
          control={control}
          name="characterIds"
          label="Ajouter un personnage"
          hint="Personne n’apprend qui d’autre le lit."
          items={characters}
        />
      )}
      <SimpleGrid columns={{ base: 1, sm: 2 }} columnGap="3" rowGap="5">
        <SelectField
          control={control}
          name="holderId"
          label="Détenu par"
          hint="Ce personnage le lit, et commence le jeu avec."
          options={characterOptions(characters, 'Personne')}
          disabled={Boolean(placeId) && !holderId}
        />
        <SelectField
          control={control}
          name="placeId"
          label="Lieu de départ"
          hint={places.length > 1 ? 'Seulement si personne ne le détient.' : NO_PLACE_HINT}
          options={places}
          disabled={Boolean(holderId) && !placeId}
        />
      </SimpleGrid>
      <CheckboxField
        control={control}
        name="isHeldBack"
        label="Garder en réserve"
        hint="Ni ses destinataires ni qui le détient ne le lisent. Un MJ le remet pendant le jeu, depuis la régie."
      />
    </>
  );
}
