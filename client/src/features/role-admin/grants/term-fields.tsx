import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ReasonField } from '../../../shared/admin/reason-field';
import { PasswordField } from '../../../shared/forms/credential-fields';
import { TextField } from '../../../shared/forms/text-field';
import { needsPassword } from './platform-roles';
import type { GrantForm } from './use-grant-form';

export function TermFields({ control }: Pick<GrantForm, 'control'>): ReactNode {
  const role = useWatch({ control, name: 'role' });
  return (
    <>
      <TextField
        control={control}
        name="endsAt"
        type="datetime-local"
        label="Date de fin"
        hint="Le rôle prendra fin de lui-même. Laissez vide pour un rôle sans limite."
      />
      <ReasonField control={control} name="reason" />
      {needsPassword(role) && <PasswordField control={control} name="password" label="Votre mot de passe" />}
    </>
  );
}
