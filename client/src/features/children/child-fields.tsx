import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { TextField } from '../../shared/forms/text-field';
import type { ChildForm } from './use-child-form';

export function ChildFields({ control }: Pick<ChildForm, 'control'>): ReactNode {
  return (
    <>
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField control={control} name="firstName" label="Prénom de l’enfant" required />
        <TextField control={control} name="lastName" label="Nom de l’enfant" required />
      </SimpleGrid>
      <TextField control={control} name="birthDate" label="Date de naissance" type="date" required />
      <CheckboxField
        control={control}
        name="photoConsent"
        label="J’accepte que mon enfant soit photographié pendant les événements"
        hint="Vous pourrez changer d’avis depuis votre profil."
      />
    </>
  );
}
