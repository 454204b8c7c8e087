import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice, Notice } from '../../shared/feedback/notice';
import { useReturnTo } from '../../shared/session/return-to';
import { useResendVerificationMutation } from './auth.generated';

export function ResendVerification({ email }: { email: string }): ReactNode {
  const returnTo = useReturnTo();
  const [requestLink, { data }] = useResendVerificationMutation();
  const resend = useAction(() => requestLink({ variables: { email: email.trim(), returnTo } }));

  if (data)
    return (
      <Notice
        status="info"
        title="Si cette adresse attend une vérification, un nouveau lien vient de lui être envoyé."
      />
    );
  return (
    <>
      <Button variant="outline" disabled={resend.isRunning} onClick={resend.run}>
        Renvoyer le lien de vérification
      </Button>
      <FailureNotice failure={resend.failure} />
    </>
  );
}
