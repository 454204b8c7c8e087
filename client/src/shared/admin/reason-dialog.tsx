import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../dialogs/form-dialog';
import { PasswordField } from '../forms/credential-fields';
import { password, requiredText } from '../forms/schema';
import { useApiForm } from '../forms/use-api-form';
import { ReasonField } from './reason-field';

interface Props {
  title: string;
  /** What will happen. */
  children: ReactNode;
  submitLabel: string;
  /** Who reads the reason, when it is not the person concerned. Empty for nobody but the journal. */
  hint?: string;
  /** Asks for the viewer's password too. */
  isCritical?: boolean;
  onSubmit: (input: { reason: string; password: string }) => Promise<unknown>;
  onClose: () => void;
}

/** Confirms an admin's action, and asks why. */
export function ReasonDialog({ children, hint, isCritical = false, onSubmit, ...dialog }: Props): ReactNode {
  const form = useApiForm({
    schema: z.object({ reason: requiredText, password: isCritical ? password : z.string() }),
    initialValues: { reason: '', password: '' },
    async onSubmit(input) {
      await onSubmit(input);
      dialog.onClose();
    },
  });
  return (
    <FormDialog {...dialog} form={form} dismissLabel="Revenir">
      <Text>{children}</Text>
      <ReasonField control={form.control} name="reason" hint={hint} />
      {isCritical && <PasswordField control={form.control} name="password" label="Votre mot de passe" />}
    </FormDialog>
  );
}
