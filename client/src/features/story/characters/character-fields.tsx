import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { RemovableRow } from '../../../shared/forms/removable-row';
import { TextField } from '../../../shared/forms/text-field';
import type { CharacterInput, CharacterValues } from './character-values';

interface Props {
  control: Control<CharacterValues, unknown, CharacterInput>;
}

export function CharacterFields({ control }: Props): ReactNode {
  return (
    <>
      <TextField control={control} name="name" label="Nom du personnage" required />
      <TextField
        control={control}
        name="description"
        label="Description"
        hint="Son portrait, sans secret. Il ouvre sa fiche, et se lit sur la page de l’événement si le personnage est public."
        rows={2}
      />
      <CheckboxField
        control={control}
        name="isPublic"
        label="Personnage public"
        hint="Son nom et sa description figurent sur la page de l’événement."
      />
      <TextField
        control={control}
        name="background"
        label="Histoire personnelle"
        hint="Comme les secrets, elle n’est lue que par l’équipe et par son interprète."
        rows={5}
      />
      <SecretFields control={control} />
    </>
  );
}

function SecretFields({ control }: Props): ReactNode {
  const { value: secrets, onChange } = useController({ control, name: 'secrets' }).field;
  return (
    <>
      {secrets.map((_, index) => (
        <RemovableRow
          key={index}
          removeLabel={`Retirer le secret ${index + 1}`}
          onRemove={() => onChange(secrets.toSpliced(index, 1))}
        >
          <TextField control={control} name={`secrets.${index}`} label={`Secret ${index + 1}`} rows={2} />
        </RemovableRow>
      ))}
      <Button variant="subtle" alignSelf="start" onClick={() => onChange([...secrets, ''])}>
        <Plus />
        Ajouter un secret
      </Button>
    </>
  );
}
