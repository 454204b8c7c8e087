import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { SignUpInput } from '../../shared/api/schema.generated';
import { EmailField, NewPasswordField } from '../../shared/forms/credential-fields';
import { Form } from '../../shared/forms/form';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { credentialsSchema } from './credentials';

const schema = z.extend(credentialsSchema, { firstName: requiredText, lastName: requiredText });

interface Props {
  submitLabel: string;
  onSubmit: (input: SignUpInput) => Promise<void>;
}

export function NewAccountForm({ submitLabel, onSubmit }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { firstName: '', lastName: '', email: '', password: '' },
    onSubmit,
  });
  const { control } = form;
  return (
    <Form form={form} submitLabel={submitLabel}>
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="5">
        <TextField control={control} name="firstName" label="Prénom" autoComplete="given-name" required />
        <TextField control={control} name="lastName" label="Nom" autoComplete="family-name" required />
      </SimpleGrid>
      <EmailField control={control} name="email" />
      <NewPasswordField control={control} name="password" label="Mot de passe" />
    </Form>
  );
}
