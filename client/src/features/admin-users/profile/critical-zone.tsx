import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { toast } from '../../../shared/feedback/toasts';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { saveFile } from '../../../shared/save-file';
import { CriticalAction } from './critical-action';
import { forgetUser } from './forget-user';
import {
  useEraseUserMutation,
  useExportUserDataMutation,
  useResetUserSecondFactorMutation,
  type UserProfileFragment,
} from './profile.generated';

export function CriticalZone({
  person: { id, user, viewerCan: can },
}: {
  person: UserProfileFragment;
}): ReactNode {
  const navigate = useNavigate();
  const [resetSecondFactor] = useResetUserSecondFactorMutation(REFRESH_SCREEN);
  const [exportData] = useExportUserDataMutation({ ...REFRESH_SCREEN, fetchPolicy: 'no-cache' });
  const [erase, { client }] = useEraseUserMutation();
  if (!can.resetSecondFactor && !can.exportData && !can.erase) return null;

  const name = <strong>{user.displayName}</strong>;
  return (
    <Section title="Zone Critique">
      <Panel gap="5" borderColor="red.border">
        <Text textStyle="sm" color="fg.muted">
          Chacune de ces actions demande votre mot de passe.
        </Text>
        {can.resetSecondFactor && (
          <CriticalAction
            title="Réinitialiser la double authentification"
            purpose="Quand la personne a perdu son téléphone et ses codes de secours."
            submitLabel="Réinitialiser"
            onSubmit={async (input) => {
              await resetSecondFactor({ variables: { id, ...input } });
              toast('Double authentification réinitialisée');
            }}
          >
            {name} se connectera avec son seul mot de passe, et ses sessions prennent fin. Assurez-vous
            d’abord de son identité.
          </CriticalAction>
        )}
        {can.exportData && (
          <CriticalAction
            title="Exporter les données"
            purpose="Quand la personne demande une copie de ses données."
            submitLabel="Exporter"
            onSubmit={async (input) => {
              const { data } = await exportData({ variables: { id, ...input } });
              if (data) saveFile(`donnees-${id}.json`, data.exportUserData, 'application/json');
              toast('Fichier téléchargé');
            }}
          >
            Ce fichier JSON contient tout ce qui concerne {name}, y compris ses messages et ses informations
            de santé. Supprimez-le une fois remis.
          </CriticalAction>
        )}
        {can.erase && (
          <CriticalAction
            title="Effacer définitivement"
            purpose="Quand la personne demande la suppression de ses données."
            submitLabel="Effacer"
            hint="Aucun e-mail n’est envoyé."
            onSubmit={async (input) => {
              await erase({ variables: { id, ...input } });
              toast('Données effacées');
              await navigate('/admin/users', { replace: true });
              forgetUser(client.cache, id);
            }}
          >
            {name} perdra son profil et ceux de ses enfants sans compte, et leurs inscriptions à venir seront
            annulées. Les événements passés n’en garderont qu’une trace anonyme. Vous ne pourrez pas revenir
            en arrière. Répondez-lui d’abord&nbsp;: ses messages de contact sont effacés aussi.
          </CriticalAction>
        )}
      </Panel>
    </Section>
  );
}
