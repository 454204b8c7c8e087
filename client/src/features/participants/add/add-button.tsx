import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import type { ParticipantsEventFragment } from '../participants.generated';
import { AddDialog } from './add-dialog';

export function AddButton({ event }: { event: ParticipantsEventFragment }): ReactNode {
  return (
    event.viewerCan.manageRegistrations && (
      <DialogButton px="3" dialog={(close) => <AddDialog event={event} onClose={close} />}>
        <UserPlus />
        Ajouter
      </DialogButton>
    )
  );
}
