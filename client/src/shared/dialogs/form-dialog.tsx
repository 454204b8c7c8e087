import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Form, type FormProps } from '../forms/form';
import { ABANDON_EDITS, useLeaveWarning } from '../forms/use-leave-warning';
import { ConfirmDialog } from './confirm-dialog';
import { Modal } from './modal';

interface Props extends Omit<FormProps, 'secondaryAction'> {
  title: string;
  /** For a form in which « Annuler » would mean something else. */
  dismissLabel?: string;
  onClose: () => void;
}

/** A form in a dialog, which asks before it throws away what was typed. */
export function FormDialog({ title, dismissLabel = 'Annuler', onClose, ...formProps }: Props): ReactNode {
  const { isDirty } = formProps.form;
  const [isAsking, setIsAsking] = useState(false);
  const dismiss = isDirty ? (): void => setIsAsking(true) : onClose;
  useLeaveWarning(formProps.form, { isDialog: true });

  return (
    <Modal kind="form" title={title} onDismiss={dismiss}>
      <Form
        {...formProps}
        secondaryAction={
          <Button variant="outline" colorPalette="gray" onClick={dismiss}>
            {dismissLabel}
          </Button>
        }
      />
      {isAsking && (
        <ConfirmDialog {...ABANDON_EDITS} onConfirm={onClose} onClose={() => setIsAsking(false)} />
      )}
    </Modal>
  );
}
