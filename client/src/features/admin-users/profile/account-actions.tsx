import { Button, Flex } from '@chakra-ui/react';
import { Ban, LogOut, MailCheck, Merge, Pencil, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReasonDialog } from '../../../shared/admin/reason-dialog';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { useAction } from '../../../shared/api/use-action';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { SuspensionDialog } from '../suspension-dialog';
import { EditDialog } from './edit-dialog';
import { MergeDialog } from './merge-dialog';
import {
  useEndUserSessionsMutation,
  useResendUserVerificationMutation,
  type UserProfileFragment,
} from './profile.generated';

export function AccountActions({ person }: { person: UserProfileFragment }): ReactNode {
  const { id, viewerCan: can } = person;
  const [endSessions] = useEndUserSessionsMutation(REFRESH_SCREEN);
  const [resendVerification] = useResendUserVerificationMutation(REFRESH_SCREEN);
  const resend = useAction(async () => {
    await resendVerification({ variables: { id } });
    toast('Lien renvoyé');
  });

  const endSessionsDialog = (close: () => void): ReactNode => (
    <ReasonDialog
      title="Fermer les sessions"
      submitLabel="Fermer les sessions"
      hint=""
      onClose={close}
      onSubmit={async ({ reason }) => {
        await endSessions({ variables: { id, reason } });
        toast('Sessions fermées');
      }}
    >
      <strong>{person.user.displayName}</strong> devra se reconnecter sur tous ses appareils. Ses jetons d’API
      sont révoqués.
    </ReasonDialog>
  );

  return (
    <>
      <Flex
        role="group"
        aria-label="Actions"
        gap="2"
        wrap="wrap"
        css={{ '& > button': { smDown: { flexGrow: 1 } } }}
      >
        {can.edit && (
          <DialogButton variant="outline" dialog={(close) => <EditDialog person={person} onClose={close} />}>
            <Pencil />
            Modifier
          </DialogButton>
        )}
        {(can.suspend || can.activate) && (
          <DialogButton
            variant="outline"
            dialog={(close) => <SuspensionDialog person={person} onClose={close} />}
          >
            {can.activate ? <UserCheck /> : <Ban />}
            {can.activate ? 'Activer' : 'Suspendre'}
          </DialogButton>
        )}
        {can.resendVerification && (
          <Button variant="outline" loading={resend.isRunning} onClick={resend.run}>
            <MailCheck />
            Renvoyer le lien de vérification
          </Button>
        )}
        {can.endSessions && (
          <DialogButton variant="outline" dialog={endSessionsDialog}>
            <LogOut />
            Fermer les sessions
          </DialogButton>
        )}
        {can.merge && (
          <DialogButton variant="outline" dialog={(close) => <MergeDialog person={person} onClose={close} />}>
            <Merge />
            Fusionner avec un compte
          </DialogButton>
        )}
      </Flex>
      <FailureNotice failure={resend.failure} />
    </>
  );
}
