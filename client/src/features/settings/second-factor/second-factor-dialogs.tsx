import type { ReactNode } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { PasswordDialog } from '../../../shared/dialogs/password-dialog';
import { BothFactorsDialog } from './both-factors-dialog';
import { EnrollmentDialog } from './enrollment-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import {
  useConfirmSecondFactorMutation,
  useDisableSecondFactorMutation,
  useRenewRecoveryCodesMutation,
  useStartSecondFactorMutation,
} from './second-factor.generated';

interface Props {
  onClose: () => void;
}

// An admin's rights come and go with their second factor, and the rest of the screen with them.
const REFRESH_RIGHTS = { refetchQueries: 'active' } as const;

export function EnableDialog({ onClose }: Props): ReactNode {
  const [start, { data: started }] = useStartSecondFactorMutation();
  const [confirm, { data: confirmed }] = useConfirmSecondFactorMutation(REFRESH_RIGHTS);

  if (confirmed) return <RecoveryCodesDialog codes={confirmed.confirmSecondFactor.codes} onClose={onClose} />;
  if (started) {
    return (
      <EnrollmentDialog
        enrollment={started.startSecondFactor}
        onSubmit={(variables) => confirm({ variables })}
        onClose={onClose}
      />
    );
  }
  return (
    <PasswordDialog
      title="Activer la double authentification"
      consequence="Confirmez d’abord qu’il s’agit bien de vous."
      submitLabel="Continuer"
      onSubmit={(variables) => start({ variables })}
      onClose={onClose}
    />
  );
}

export function RenewDialog({ onClose }: Props): ReactNode {
  const [renew, { data }] = useRenewRecoveryCodesMutation();
  if (data) return <RecoveryCodesDialog codes={data.renewRecoveryCodes.codes} onClose={onClose} />;
  return (
    <BothFactorsDialog
      title="Renouveler les codes de secours"
      consequence="Vos codes actuels cesseront de fonctionner."
      submitLabel="Renouveler"
      onSubmit={(variables) => renew({ variables })}
      onClose={onClose}
    />
  );
}

export function DisableDialog({ isRequired, onClose }: Props & { isRequired: boolean }): ReactNode {
  const [disable] = useDisableSecondFactorMutation(REFRESH_RIGHTS);
  return (
    <BothFactorsDialog
      title="Désactiver la double authentification"
      consequence={
        isRequired
          ? 'Ce site l’exige des administrateurs\u00a0: sans elle, vous n’aurez que les droits d’un joueur.'
          : 'Votre mot de passe suffira de nouveau pour vous connecter.'
      }
      submitLabel="Désactiver"
      onSubmit={async (variables) => {
        await disable({ variables });
        toast('Double authentification désactivée');
        onClose();
      }}
      onClose={onClose}
    />
  );
}
