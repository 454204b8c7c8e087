import { Dialog } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { CodeField, PasswordField } from '../../../shared/forms/credential-fields';
import { password, requiredText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { PasswordDialog } from '../../../shared/dialogs/password-dialog';

const schema = z.object({ password, code: requiredText });

interface Props extends Omit<ComponentProps<typeof PasswordDialog>, 'onSubmit'> {
  onSubmit: (variables: z.output<typeof schema>) => Promise<unknown>;
}

/** A change to the second factor takes the second factor too. */
export function BothFactorsDialog({ consequence, onSubmit, ...dialog }: Props): ReactNode {
  const form = useApiForm({ schema, initialValues: { password: '', code: '' }, onSubmit });
  return (
    <FormDialog {...dialog} form={form}>
      <Dialog.Description>{consequence}</Dialog.Description>
      <PasswordField control={form.control} name="password" />
      <CodeField
        control={form.control}
        name="code"
        hint="Celui de votre application, ou un code de secours."
        inputMode="text"
      />
    </FormDialog>
  );
}
