import type { ReactNode } from 'react';
import { Form } from '../../shared/forms/form';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { session } from '../../shared/session/session';
import { useSignInMutation } from './auth.generated';
import { credentialsSchema } from './credentials';
import { ResendVerification } from './resend-verification';

export function SignInForm(): ReactNode {
  const [signIn] = useSignInMutation();
  const form = useApiForm({
    schema: credentialsSchema,
    initialValues: { email: '', password: '' },
    async onSubmit(variables) {
      const { data } = await signIn({ variables });
      if (data) session.adopt(data.signIn);
    },
  });

  return (
    <>
      <Form form={form} submitLabel="Se connecter">
        <TextField
          control={form.control}
          name="email"
          label="Adresse e-mail"
          type="email"
          autoComplete="username"
          required
        />
        <TextField
          control={form.control}
          name="password"
          label="Mot de passe"
          type="password"
          autoComplete="current-password"
          required
        />
      </Form>
      {form.failure?.code === 'INVALID_CREDENTIALS' && <ResendVerification email={form.getValues('email')} />}
    </>
  );
}
