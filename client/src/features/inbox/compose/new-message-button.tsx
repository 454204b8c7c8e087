import { SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { RecipientPicker } from './recipient-picker';

export function NewMessageButton(): ReactNode {
  return (
    <DialogButton
      dialog={(close) => (
        <Modal kind="form" title="Nouveau message" onDismiss={close}>
          <RecipientPicker />
        </Modal>
      )}
    >
      <SquarePen />
      Nouveau message
    </DialogButton>
  );
}
