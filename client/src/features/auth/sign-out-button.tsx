import { Box, Button, Text } from '@chakra-ui/react';
import { LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { isUnsent, readArrivals } from '../../shared/offline/arrivals';
import { writeNote } from '../../shared/offline/device';
import { endSession } from '../../shared/session/session';
import { useForgetSession, wipeUser } from '../../shared/session/use-forget-session';
import { LazyConfirmDialog } from '../../shared/dialogs/lazy-confirm-dialog';

export function SignOutButton(): ReactNode {
  const forgetSession = useForgetSession();
  const [isAsking, setIsAsking] = useState(false);
  const signOut = useAction(async () => {
    wipeUser();
    // Only the server can drop the cookie. With no network, the note has it done at the next connection.
    const isNoted = writeNote('signing-out', 'yes');
    await endSession().catch((error: unknown) => {
      if (!isNoted) throw error;
    });
    await forgetSession();
  });

  return (
    <>
      <Button
        variant="ghost"
        colorPalette="gray"
        px="3"
        fontWeight="medium"
        disabled={signOut.isRunning}
        onClick={() => (readArrivals().some(isUnsent) ? setIsAsking(true) : signOut.run())}
      >
        <LogOut />
        <Text as="span" mdDown={{ srOnly: true }}>
          Déconnexion
        </Text>
      </Button>
      <Box pos="absolute" top="100%" right="2" maxW="xs">
        <FailureNotice failure={signOut.failure} />
      </Box>
      {isAsking && (
        <LazyConfirmDialog
          question="Vous déconnecter maintenant&nbsp;?"
          consequence="Des pointages faits hors ligne ne sont pas encore envoyés. Ils seront perdus."
          confirmLabel="Me déconnecter"
          onConfirm={signOut.run}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
