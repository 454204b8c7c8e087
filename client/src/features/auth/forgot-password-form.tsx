import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { Notice } from '../../shared/feedback/notice';
import { EmailField } from '../../shared/forms/credential-fields';
import { Form } from '../../shared/forms/form';
import { requiredText } from '../../shared/forms/schema';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useRequestPasswordResetMutation } from './auth.generated';

const schema = z.object({ email: requiredText });

export function ForgotPasswordForm(): ReactNode {
  const [requestReset] = useRequestPasswordResetMutation();
  const [mailedAddress, setMailedAddress] = useState<string>();
  const form = useApiForm({
    schema,
    initialValues: { email: '' },
    async onSubmit(variables) {
      await requestReset({ variables });
      setMailedAddress(variables.email);
    },
  });

  if (mailedAddress) {
    return (
      <>
        <Notice status="success" title="Consultez votre messagerie">
          Si un compte existe pour {mailedAddress}, un lien vient d’y être envoyé. Pensez à regarder dans les
          indésirables.
        </Notice>
        <Button variant="outline" onClick={() => setMailedAddress(undefined)}>
          Corriger l’adresse ou réessayer
        </Button>
      </>
    );
  }
  return (
    <Form form={form} submitLabel="Recevoir un lien" busyLabel="Envoi…">
      <EmailField control={form.control} name="email" autoComplete="username" />
    </Form>
  );
}
