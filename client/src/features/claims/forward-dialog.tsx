import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import type { ClaimAnswers } from './use-claim-answers';

const schema = z.object({ email: requiredText });

interface Props extends Pick<ClaimAnswers, 'forward'> {
  name: string;
  onClose: () => void;
}

export function ForwardDialog({ name, forward, onClose }: Props): ReactNode {
  const form = useApiForm({ schema, initialValues: { email: '' }, onSubmit: ({ email }) => forward(email) });
  return (
    <FormDialog title={`Transmettre à ${name}`} form={form} submitLabel="Transmettre" onClose={onClose}>
      <TextField
        control={form.control}
        name="email"
        type="email"
        label="Son adresse e-mail"
        hint="Cette personne recevra l’invitation à votre place. Vérifiez bien l’adresse&nbsp;: vous ne pourrez plus la corriger."
        required
      />
    </FormDialog>
  );
}
