import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { SelectField } from '../../../shared/forms/select-field';
import { characterOptions } from '../character-options';
import { RichTextField } from '../editor/rich-text-field';
import type { CharacterNameFragment } from '../intrigues/intrigue-dialogs.generated';
import { OneSidedWarning } from './one-sided-warning';
import type { RelationshipInput, RelationshipValues } from './relationship-values';
import { sideLabel } from './sides';
import { TYPE_OPTIONS } from './types';

interface Props {
  control: Control<RelationshipValues, unknown, RelationshipInput>;
  characters: CharacterNameFragment[];
}

const SIDE_HINT = 'Ce texte figure dans sa fiche. Laissez vide si ce personnage ignore la relation.';

export function PairFields({ control, characters }: Props): ReactNode {
  const options = characterOptions(characters);
  return (
    <SimpleGrid columns={{ base: 1, sm: 2 }} gap="5">
      <SelectField
        control={control}
        name="characterAId"
        label="Premier personnage"
        options={options}
        required
      />
      <SelectField
        control={control}
        name="characterBId"
        label="Second personnage"
        options={options}
        required
      />
    </SimpleGrid>
  );
}

export function RelationshipFields({ control, characters }: Props): ReactNode {
  const [idA, idB, textA, textB, isSecret] = useWatch({
    control,
    name: ['characterAId', 'characterBId', 'textA', 'textB', 'isSecret'],
  });
  const nameA = characters.find(({ id }) => id === idA)?.name;
  const nameB = characters.find(({ id }) => id === idB)?.name;
  const [labelA, labelB] =
    nameA && nameB
      ? [sideLabel(nameA, nameB), sideLabel(nameB, nameA)]
      : [`Ce que lit ${nameA ?? 'le premier personnage'}`, `Ce que lit ${nameB ?? 'le second personnage'}`];
  return (
    <>
      <SelectField
        control={control}
        name="type"
        label="Type"
        hint="Seule l’équipe le voit."
        options={TYPE_OPTIONS}
      />
      <RichTextField control={control} name="textA" label={labelA} hint={SIDE_HINT} rows={3} />
      <RichTextField control={control} name="textB" label={labelB} hint={SIDE_HINT} rows={3} />
      <CheckboxField
        control={control}
        name="isSecret"
        label="Relation secrète"
        hint="Un repère pour l’équipe, qui ne masque aucun texte&nbsp;: chaque personnage lit toujours le sien, jamais celui de l’autre."
      />
      <OneSidedWarning relationship={{ textA, textB, isSecret }} />
      <RichTextField
        control={control}
        name="description"
        label="Note de l’équipe"
        hint="Elle ne figure dans aucune fiche."
        rows={2}
      />
    </>
  );
}
