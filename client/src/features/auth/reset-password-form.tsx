import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { toast } from '../../shared/feedback/toasts';
import { NewPasswordField } from '../../shared/forms/credential-fields';
import { Form } from '../../shared/forms/form';
import { password } from '../../shared/forms/schema';
import { useApiForm } from '../../shared/forms/use-api-form';
import { ButtonLink } from '../../shared/layout/button-link';
import { cookieClient, session } from '../../shared/session/session';
import { useResetLinkQuery, useResetPasswordMutation } from './auth.generated';
import { useSignOutMutation } from '../../shared/session/session.generated';
import { useOneTimeLink } from './use-one-time-link';

const schema = z.object({ newPassword: password });

export function ResetPasswordForm(): ReactNode {
  const { token } = useOneTimeLink();
  const query = useResetLinkQuery({ variables: { token } });
  return (
    <QueryResult query={query}>
      {({ isResetLinkValid }) => (isResetLinkValid ? <NewPassword token={token} /> : <DeadLink />)}
    </QueryResult>
  );
}

function DeadLink(): ReactNode {
  return (
    <>
      <Notice status="error" title="Ce lien a expiré ou a déjà servi." />
      <ButtonLink to="/auth/forgot">Demander un nouveau lien</ButtonLink>
    </>
  );
}

function NewPassword({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const [resetPassword] = useResetPasswordMutation({ client: cookieClient });
  const [signOut] = useSignOutMutation({ client: cookieClient });
  const form = useApiForm({
    schema,
    initialValues: { newPassword: '' },
    async onSubmit({ newPassword }) {
      await resetPassword({ variables: { token, newPassword } });
      // Whoever was signed in on this device gives way to the link's owner.
      await signOut();
      session.adopt(null);
      void navigate('/auth', { replace: true });
      toast('Mot de passe modifié. Vous pouvez vous connecter.');
    },
  });

  if (form.failure?.code === 'INVALID_LINK') return <DeadLink />;
  return (
    <Form form={form} submitLabel="Enregistrer le mot de passe">
      <NewPasswordField control={form.control} name="newPassword" />
    </Form>
  );
}
