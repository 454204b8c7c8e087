import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { count } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { PasswordField } from '../../../shared/forms/credential-fields';
import { password, requiredText, wholeNumber } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { ShownOnceDialog } from '../shown-once-dialog';
import { useCreateApiTokenMutation } from './api-tokens.generated';

const schema = z.object({ name: requiredText, lifetimeDays: wholeNumber, canWrite: z.boolean(), password });

const LIFETIMES = [1, 7, 30, 90, 365].map((days) => ({ value: String(days), label: count(days, 'jour') }));

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [createToken, { data }] = useCreateApiTokenMutation();
  const form = useApiForm({
    schema,
    initialValues: { name: '', lifetimeDays: '90', canWrite: false, password: '' },
    onSubmit: ({ password, ...input }) => createToken({ variables: { password, input } }),
  });
  const { control } = form;

  if (data) {
    return (
      <ShownOnceDialog
        title="Votre nouveau jeton"
        advice={`Copiez-le maintenant\u00a0: il ne sera plus affiché. Votre script l’enverra à ${location.origin}/graphql dans l’en-tête «\u00a0Authorization: Bearer\u00a0».`}
        secret={data.createApiToken.secret}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog title="Créer un jeton" form={form} submitLabel="Créer le jeton" onClose={onClose}>
      <TextField
        control={control}
        name="name"
        label="Nom"
        hint="Pour reconnaître le script qui s’en sert."
        required
      />
      <SelectField control={control} name="lifetimeDays" label="Durée de validité" options={LIFETIMES} />
      <CheckboxField
        control={control}
        name="canWrite"
        label="Autoriser les modifications"
        hint="Sinon, le jeton ne peut que lire."
      />
      <PasswordField control={control} name="password" />
    </FormDialog>
  );
}
