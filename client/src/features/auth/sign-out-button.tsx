import { Box, Button, Text } from '@chakra-ui/react';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { cookieClient } from '../../shared/session/session';
import { useForgetSession } from '../../shared/session/use-forget-session';
import { useSignOutMutation } from './sign-out-button.generated';

export function SignOutButton(): ReactNode {
  const forgetSession = useForgetSession();
  const [endSession] = useSignOutMutation({ client: cookieClient });
  const signOut = useAction(async () => {
    await endSession();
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
        onClick={signOut.run}
      >
        <LogOut />
        <Text as="span" mdDown={{ srOnly: true }}>
          Déconnexion
        </Text>
      </Button>
      <Box pos="absolute" top="100%" right="2" maxW="xs">
        <FailureNotice failure={signOut.failure} />
      </Box>
    </>
  );
}
