import { LogOut, MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { formatRelative } from '../../../shared/format/dates';
import { formatDeviceDay } from '../../../shared/format/device-day';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Topic } from '../../../shared/layout/topic';
import { AccessRow } from '../access-row';
import {
  useEndOtherSessionsMutation,
  useEndSessionMutation,
  type SessionsFragment,
} from './sessions.generated';

export function Sessions({ account: { sessions } }: { account: SessionsFragment }): ReactNode {
  const [endSession] = useEndSessionMutation({ onCompleted: () => toast('Appareil déconnecté') });
  const [endOthers] = useEndOtherSessionsMutation({
    onCompleted: () => toast('Autres appareils déconnectés'),
  });

  return (
    <Topic
      icon={MonitorSmartphone}
      title="Appareils connectés"
      lead="Si vous n’en reconnaissez pas un, déconnectez-le et changez de mot de passe."
    >
      <ul>
        {sessions.map(({ id, device, createdAt, lastUsedAt, isCurrent }) => (
          <AccessRow
            key={id}
            name={device}
            badge={isCurrent && <StatusBadge label="Cet appareil" color="green" />}
            facts={[
              `Depuis le ${formatDeviceDay(createdAt)}`,
              isCurrent ? 'Actif en ce moment' : `Actif ${formatRelative(lastUsedAt)}`,
            ]}
            action={
              !isCurrent && (
                <ConfirmButton
                  aria-label={`Déconnecter ${device}`}
                  title="Déconnecter"
                  variant="ghost"
                  px="0"
                  question="Déconnecter cet appareil&nbsp;?"
                  consequence={`${device} n’aura plus accès à votre compte sans une nouvelle connexion.`}
                  confirmLabel="Déconnecter"
                  onConfirm={() => endSession({ variables: { id } })}
                >
                  <LogOut />
                </ConfirmButton>
              )
            }
          />
        ))}
      </ul>
      {sessions.length > 1 && (
        <ConfirmButton
          variant="outline"
          alignSelf={{ sm: 'start' }}
          question="Déconnecter les autres appareils&nbsp;?"
          consequence="Seul celui-ci restera connecté."
          confirmLabel="Déconnecter"
          onConfirm={() => endOthers()}
        >
          Déconnecter les autres appareils
        </ConfirmButton>
      )}
    </Topic>
  );
}
