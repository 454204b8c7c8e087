import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { Topic } from '../../../shared/layout/topic';
import { saveFile } from '../../../shared/save-file';
import { PasswordButton } from './password-button';
import { useExportMyDataMutation } from './privacy.generated';

export function DataExport(): ReactNode {
  const [exportData] = useExportMyDataMutation({ fetchPolicy: 'no-cache' });
  return (
    <Topic
      icon={Download}
      title="Mes données"
      lead="Tout ce que Coulisses conserve à votre sujet, dans un fichier JSON."
    >
      <PasswordButton
        title="Télécharger mes données"
        consequence="Ce fichier contient vos coordonnées et vos messages. Évitez de l’enregistrer sur un appareil partagé."
        submitLabel="Télécharger"
        onSubmit={async (variables) => {
          const { data } = await exportData({ variables });
          if (data) saveFile('coulisses-mes-donnees.json', data.exportMyData, 'application/json');
          toast('Votre fichier est prêt');
        }}
      />
    </Topic>
  );
}
