import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice, Notice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { useIsSignedIn } from '../../shared/session/session';
import { useConfirmEmailChangeMutation } from './auth.generated';
import { useOneTimeLink } from './use-one-time-link';

/** The token is used on a click, never on load: mail scanners open links too. */
export function ConfirmEmailChange(): ReactNode {
  const { token } = useOneTimeLink();
  const isSignedIn = useIsSignedIn();
  const [confirmChange, { data }] = useConfirmEmailChangeMutation({ refetchQueries: 'active' });
  const confirm = useAction(() => confirmChange({ variables: { token } }));

  if (data) {
    return (
      <>
        <Notice status="success" title="Votre adresse a été modifiée.">
          Utilisez-la désormais pour vous connecter.
        </Notice>
        <ButtonLink to={isSignedIn ? '/user/settings' : '/auth'}>
          {isSignedIn ? 'Revenir aux paramètres' : 'Se connecter'}
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <FailureNotice failure={confirm.failure} />
      {confirm.failure?.code === 'INVALID_LINK' ? (
        <ButtonLink to="/user/settings">Refaire la demande</ButtonLink>
      ) : (
        <Button loading={confirm.isRunning} loadingText="Confirmation…" onClick={confirm.run}>
          Confirmer ma nouvelle adresse
        </Button>
      )}
    </>
  );
}
