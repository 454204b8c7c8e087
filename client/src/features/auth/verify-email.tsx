import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { useAuthPath } from '../../shared/session/return-to';
import { useVerifyEmailMutation } from './auth.generated';
import { useOneTimeLink } from './use-one-time-link';

/** The token is used on a click, never on load: mail scanners open links too. */
export function VerifyEmail(): ReactNode {
  const { token, enter } = useOneTimeLink();
  const signInPath = useAuthPath('signin');
  const [verifyEmail] = useVerifyEmailMutation();
  const verify = useAction(async () => {
    const { data } = await verifyEmail({ variables: { token } });
    if (data) enter(data.verifyEmail, 'Adresse vérifiée. Bienvenue\u00a0!');
  });

  return (
    <>
      <FailureNotice failure={verify.failure} />
      {verify.failure?.code === 'INVALID_LINK' ? (
        <>
          <Text>
            Essayez de vous connecter&nbsp;: si votre adresse reste à vérifier, un nouveau lien vous sera
            proposé.
          </Text>
          <ButtonLink to={signInPath}>Se connecter</ButtonLink>
        </>
      ) : (
        <Button loading={verify.isRunning} loadingText="Vérification…" onClick={verify.run}>
          Confirmer mon adresse
        </Button>
      )}
    </>
  );
}
