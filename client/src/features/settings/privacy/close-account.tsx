import { CirclePause, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { Topic } from '../../../shared/layout/topic';
import { useForgetSession } from '../../../shared/session/use-forget-session';
import { PasswordButton } from './password-button';
import { useDeactivateAccountMutation, useDeleteAccountMutation } from './privacy.generated';

/** The two ways to leave: for a while, or for good. */
export function CloseAccount(): ReactNode {
  const forgetSession = useForgetSession();
  const [deactivateAccount] = useDeactivateAccountMutation();
  const [deleteAccount] = useDeleteAccountMutation();

  async function leaveAfter(request: Promise<unknown>, farewell: string): Promise<void> {
    await request;
    await forgetSession();
    toast(farewell);
  }

  return (
    <>
      <Topic
        icon={CirclePause}
        title="Faire une pause"
        lead="Rien n’est effacé. Il suffit de vous reconnecter pour revenir."
      >
        <PasswordButton
          title="Désactiver mon compte"
          consequence="Tous vos appareils seront déconnectés, vos jetons d’API révoqués, et vous ne recevrez plus que les e-mails indispensables."
          submitLabel="Désactiver"
          onSubmit={(variables) =>
            leaveAfter(deactivateAccount({ variables }), 'Compte désactivé. À bientôt\u00a0!')
          }
        />
      </Topic>
      <Topic
        icon={Trash2}
        title="Partir pour de bon"
        lead="Vos données personnelles sont effacées. Si un événement à venir vous appartient, transmettez-le ou annulez-le d’abord."
      >
        <PasswordButton
          variant="solid"
          title="Supprimer mon compte"
          consequence="Votre profil sera effacé et vos inscriptions à venir annulées. Les événements passés n’en garderont qu’une trace anonyme. Vous ne pourrez pas revenir en arrière."
          submitLabel="Supprimer définitivement"
          onSubmit={(variables) => leaveAfter(deleteAccount({ variables }), 'Votre compte a été supprimé.')}
        />
      </Topic>
    </>
  );
}
