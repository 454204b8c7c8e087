import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../shared/dialogs/modal';
import DestinationGroups from './destination-groups';
import { ViewerIdentity } from './viewer-identity';

export default function PhoneMenu({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Modal title="Menu" kind="form" onDismiss={onClose}>
      <ViewerIdentity />
      <Stack as="nav" aria-label="Toutes les pages" gap="6" mt="6" mx="-2">
        <DestinationGroups onFollow={onClose} />
      </Stack>
    </Modal>
  );
}
