import { NativeSelect } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFieldArray, type Control } from 'react-hook-form';
import { FieldFrame } from '../../../shared/forms/field-frame';
import { RemovableRow } from '../../../shared/forms/removable-row';
import { TextField } from '../../../shared/forms/text-field';
import type { CharacterNameFragment } from './intrigue-dialogs.generated';
import { nameOf, type IntrigueInput, type IntrigueValues } from './intrigue-values';

interface Props {
  control: Control<IntrigueValues, unknown, IntrigueInput>;
  characters: CharacterNameFragment[];
}

export function IntrigueFields({ control, characters }: Props): ReactNode {
  return (
    <>
      <TextField control={control} name="title" label="Titre" required />
      <TextField
        control={control}
        name="description"
        label="Description"
        hint="Comme le titre et la résolution, elle reste entre les mains de l’équipe."
        rows={3}
      />
      <TextField control={control} name="resolution" label="Résolution" rows={2} />
      <PartFields control={control} characters={characters} />
    </>
  );
}

function PartFields({ control, characters }: Props): ReactNode {
  const { fields: parts, append, remove } = useFieldArray({ control, name: 'parts' });
  const others = characters.filter(({ id }) => !parts.some(({ characterId }) => characterId === id));
  return (
    <>
      {parts.map(({ id, characterId }, index) => (
        <RemovableRow
          key={id}
          removeLabel={`Retirer ${nameOf(characterId, characters)}`}
          onRemove={() => remove(index)}
        >
          <TextField
            control={control}
            name={`parts.${index}.text`}
            label={`Ce que sait ${nameOf(characterId, characters)}`}
            hint="Ce texte figure dans sa fiche."
            rows={3}
          />
        </RemovableRow>
      ))}
      {others.length > 0 && (
        <FieldFrame label="Impliquer un personnage">
          <NativeSelect.Root>
            <NativeSelect.Field
              placeholder="Choisir…"
              value=""
              onChange={({ target }) =>
                append({ characterId: target.value, text: '' }, { focusName: `parts.${parts.length}.text` })
              }
            >
              {others.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </NativeSelect.Field>
            <NativeSelect.Indicator />
          </NativeSelect.Root>
        </FieldFrame>
      )}
    </>
  );
}
