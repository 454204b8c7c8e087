import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmailField, PasswordField } from '../../shared/forms/credential-fields';
import { Form } from '../../shared/forms/form';
import { useApiForm } from '../../shared/forms/use-api-form';
import { credentialsSchema, type Credentials } from './credentials';
import { ResendVerification } from './resend-verification';

interface Props {
  keepsPage: boolean;
  onSubmit: (credentials: Credentials) => Promise<void>;
}

export function PasswordStep({ keepsPage, onSubmit }: Props): ReactNode {
  const form = useApiForm({
    schema: credentialsSchema,
    initialValues: { email: '', password: '' },
    onSubmit,
  });
  return (
    <>
      <Form form={form} submitLabel="Se connecter">
        <EmailField control={form.control} name="email" autoComplete="username" />
        <PasswordField control={form.control} name="password" />
      </Form>
      {form.failure?.code === 'INVALID_CREDENTIALS' && <ResendVerification email={form.getValues('email')} />}
      <Button asChild variant="ghost">
        <Link to="/auth/forgot" target={keepsPage ? '_blank' : undefined}>
          Mot de passe oublié&nbsp;?
        </Link>
      </Button>
    </>
  );
}
