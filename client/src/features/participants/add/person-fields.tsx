import { GridItem, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import * as z from 'zod/mini';
import { dateText, optionalText, requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';

export const personSchema = z.object({
  firstName: requiredText,
  lastName: requiredText,
  email: optionalText,
  phone: optionalText,
  birthDate: z.pipe(dateText, optionalText),
});

interface Props<Values extends FieldValues, Input> {
  control: Control<Values, unknown, Input>;
  /** Where the person is among the form's values, such as `people.0.`. */
  prefix?: string;
  /** Only the name and the address, to keep a long list readable. */
  isBrief?: boolean;
}

export function PersonFields<Values extends FieldValues, Input>({
  control,
  prefix = '',
  isBrief = false,
}: Props<Values, Input>): ReactNode {
  const at = (name: keyof z.input<typeof personSchema>): Path<Values> => (prefix + name) as Path<Values>;
  return (
    <SimpleGrid columns={2} gap="3">
      <TextField control={control} name={at('firstName')} label="Prénom" required />
      <TextField control={control} name={at('lastName')} label="Nom" required />
      <GridItem colSpan={2}>
        <TextField control={control} name={at('email')} label="Adresse e-mail" type="email" />
      </GridItem>
      {!isBrief && (
        <>
          <TextField control={control} name={at('phone')} label="Téléphone" type="tel" />
          <TextField control={control} name={at('birthDate')} label="Date de naissance" type="date" />
        </>
      )}
    </SimpleGrid>
  );
}
