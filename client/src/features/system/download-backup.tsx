import { Download } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { downloadFile } from '../../shared/api/download-file';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { PasswordDialog } from '../../shared/dialogs/password-dialog';
import { toast } from '../../shared/feedback/toasts';
import { useRequestBackupMutation } from './system.generated';

const CONTENT =
  'Ce fichier n’est pas chiffré et contient les données de tout le monde, messages et informations de santé compris. Rangez-le en lieu sûr.';
const PAUSE = 'Le site marque une pause pendant sa préparation.';

export function DownloadBackup({ pausesSite }: { pausesSite: boolean }): ReactNode {
  const [requestBackup] = useRequestBackupMutation({ fetchPolicy: 'no-cache' });
  const running = useRef<AbortController>(null);

  async function download(variables: { password: string }, close: () => void): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const { data } = await requestBackup({ variables });
    if (!data) return;
    await downloadFile(data.requestBackup, { signal });
    toast('Sauvegarde téléchargée');
    close();
  }

  return (
    <DialogButton
      variant="outline"
      alignSelf="start"
      dialog={(close) => (
        <PasswordDialog
          title="Télécharger une sauvegarde"
          consequence={pausesSite ? `${CONTENT} ${PAUSE}` : CONTENT}
          submitLabel="Télécharger"
          onSubmit={(variables) => download(variables, close)}
          onClose={() => {
            running.current?.abort();
            close();
          }}
        />
      )}
    >
      <Download />
      Télécharger une sauvegarde
    </DialogButton>
  );
}
