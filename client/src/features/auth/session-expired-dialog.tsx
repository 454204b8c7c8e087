import { ApolloProvider } from '@apollo/client/react';
import { Button, Dialog, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../shared/dialogs/confirm-dialog';
import { Modal } from '../../shared/dialogs/modal';
import { cookieClient } from '../../shared/session/session';
import { signOut } from '../../shared/session/use-forget-session';
import { SignInForm } from './sign-in-form';

/** Covers the screen without unmounting it. The screen's own requests wait until it closes. */
export function SessionExpiredDialog(): ReactNode {
  const [isGivingUp, setIsGivingUp] = useState(false);
  return (
    <Modal kind="form" title="Votre session a expiré" onDismiss={() => setIsGivingUp(true)}>
      <Stack gap="4">
        <Dialog.Description>
          Reconnectez-vous pour reprendre où vous en étiez&nbsp;: ce que vous avez saisi est conservé.
        </Dialog.Description>
        <ApolloProvider client={cookieClient}>
          <SignInForm keepsPage />
        </ApolloProvider>
        <Button variant="outline" colorPalette="gray" onClick={() => setIsGivingUp(true)}>
          Continuer sans me connecter
        </Button>
      </Stack>
      {isGivingUp && (
        <ConfirmDialog
          question="Continuer sans vous connecter&nbsp;?"
          consequence="Ce que vous n’avez pas enregistré sera perdu."
          confirmLabel="Continuer"
          onConfirm={signOut}
          onClose={() => setIsGivingUp(false)}
        />
      )}
    </Modal>
  );
}
