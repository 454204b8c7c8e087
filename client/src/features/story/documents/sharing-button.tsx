import type { ButtonProps } from '@chakra-ui/react';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import type { PossibleReadersFragment, WrittenDocumentFragment } from './documents.generated';
import { SharingDialog } from './sharing-dialog';

interface Props extends ButtonProps {
  event: PossibleReadersFragment;
  document: WrittenDocumentFragment;
}

export function SharingButton({ event, document, ...look }: Props): ReactNode {
  return (
    <DialogButton
      {...look}
      dialog={(close) => <SharingDialog event={event} document={document} onClose={close} />}
    >
      <Users />
      Choisir qui le lit
    </DialogButton>
  );
}
