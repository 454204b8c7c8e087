import { Button, Dialog, Flex, Stack } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../shared/dialogs/confirm-dialog';
import { Modal } from '../../shared/dialogs/modal';
import { CopyButton } from '../../shared/copy-button';
import { saveFile } from '../../shared/save-file';
import { SecretText } from './secret-text';

interface Props {
  title: string;
  advice: string;
  secret: string;
  /** Offers the secret as a download of this name. */
  fileName?: string;
  onClose: () => void;
}

/** A secret that the server will never give again, so a stray touch does not close it. */
export function ShownOnceDialog({ title, advice, secret, fileName, onClose }: Props): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Modal kind="form" title={title} onDismiss={() => setIsAsking(true)}>
      <Stack gap="4">
        <Dialog.Description>{advice}</Dialog.Description>
        <SecretText>{secret}</SecretText>
        <Flex gap="2" wrap="wrap" justify="center">
          <CopyButton text={secret}>Copier</CopyButton>
          {fileName && (
            <Button variant="outline" onClick={() => saveFile(fileName, `${secret}\n`, 'text/plain')}>
              <Download />
              Télécharger
            </Button>
          )}
        </Flex>
        <Button onClick={onClose}>C’est en lieu sûr</Button>
      </Stack>
      {isAsking && (
        <ConfirmDialog
          question="Fermer cette fenêtre&nbsp;?"
          consequence="Son contenu ne sera plus jamais affiché."
          confirmLabel="Fermer"
          onConfirm={onClose}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Modal>
  );
}
