import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { Form } from '../../shared/forms/form';
import { optionalText, requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../shared/forms/use-leave-warning';
import type { ContactFormQuery } from './contact-form.generated';

const schema = z.object({
  firstName: optionalText,
  lastName: optionalText,
  email: requiredText,
  subject: optionalText,
  message: requiredText,
  website: optionalText,
});

interface Props {
  sender: ContactFormQuery['me'];
  onSubmit: (message: z.output<typeof schema>) => Promise<void>;
}

export function ContactForm({ sender, onSubmit }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: {
      firstName: sender?.firstName ?? '',
      lastName: sender?.lastName ?? '',
      email: sender?.email ?? '',
      subject: '',
      message: '',
      website: '',
    },
    onSubmit,
  });
  const { control } = form;
  useLeaveWarning(form);

  return (
    <Form form={form} submitLabel="Envoyer le message" busyLabel="Envoi…">
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="5">
        <TextField control={control} name="firstName" label="Prénom" autoComplete="given-name" />
        <TextField control={control} name="lastName" label="Nom" autoComplete="family-name" />
      </SimpleGrid>
      <TextField
        control={control}
        name="email"
        label="Adresse e-mail"
        hint="Nous vous répondrons à cette adresse."
        type="email"
        autoComplete="email"
        required
      />
      <TextField control={control} name="subject" label="Sujet" />
      <TextField control={control} name="message" label="Message" rows={6} required />
      {/* A trap for robots. What is not displayed is also out of reach of screen readers and autofill. */}
      <div hidden>
        <TextField control={control} name="website" label="Site web" />
      </div>
    </Form>
  );
}
