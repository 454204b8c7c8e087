import { Dialog } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from './form-dialog';
import { PasswordField } from '../forms/credential-fields';
import { password } from '../forms/schema';
import { useApiForm } from '../forms/use-api-form';

const schema = z.object({ password });

interface Props {
  title: string;
  consequence: string;
  submitLabel: string;
  onSubmit: (variables: { password: string }) => Promise<unknown>;
  onClose: () => void;
}

/** Says what a sensitive action does, and asks for the password that allows it. */
export function PasswordDialog({ consequence, onSubmit, ...dialog }: Props): ReactNode {
  const form = useApiForm({ schema, initialValues: { password: '' }, onSubmit });
  return (
    // A password alone is not text worth a warning.
    <FormDialog {...dialog} form={{ ...form, isDirty: false }}>
      <Dialog.Description>{consequence}</Dialog.Description>
      <PasswordField control={form.control} name="password" />
    </FormDialog>
  );
}
