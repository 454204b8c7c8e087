import type { ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmDialog, type Confirmation } from './confirm-dialog';
import { DialogButton } from './dialog-button';

/** A button that asks before it acts. */
export function ConfirmButton({
  question,
  consequence,
  warning,
  confirmLabel,
  onConfirm,
  ...button
}: Confirmation & ButtonProps): ReactNode {
  const confirmation = { question, consequence, warning, confirmLabel, onConfirm };
  return <DialogButton {...button} dialog={(close) => <ConfirmDialog {...confirmation} onClose={close} />} />;
}
