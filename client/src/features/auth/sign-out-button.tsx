import { Box, Button, Text } from '@chakra-ui/react';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { cookieClient, session } from '../../shared/session/session';
import { useSignOutMutation } from './sign-out-button.generated';

export function SignOutButton(): ReactNode {
  const navigate = useNavigate();
  const [endSession] = useSignOutMutation({ client: cookieClient });
  const signOut = useAction(async () => {
    // Home first: a page that needs sign-in would otherwise send the user to the form.
    await navigate('/');
    await endSession();
    session.adopt(null);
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
