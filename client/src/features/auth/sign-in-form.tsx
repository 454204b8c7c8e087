import { useState, type ReactNode } from 'react';
import { toFailure } from '../../shared/api/failure';
import { session } from '../../shared/session/session';
import { useSignInMutation, type SignInMutationVariables } from './auth.generated';
import type { Credentials } from './credentials';
import { PasswordStep } from './password-step';
import { SecondFactorStep } from './second-factor-step';

/** `keepsPage` opens its links in another tab, for when there is text to lose in this one. */
export function SignInForm({ keepsPage = false }: { keepsPage?: boolean }): ReactNode {
  const [requestSession] = useSignInMutation({ fetchPolicy: 'no-cache' });
  const [awaitingCode, setAwaitingCode] = useState<Credentials>();

  async function signIn(variables: SignInMutationVariables): Promise<void> {
    const { data } = await requestSession({ variables });
    if (data) session.adopt(data.signIn);
  }

  async function tryPassword(credentials: Credentials): Promise<void> {
    try {
      await signIn(credentials);
    } catch (error) {
      if (toFailure(error).code !== 'SECOND_FACTOR_REQUIRED') throw error;
      setAwaitingCode(credentials);
    }
  }

  if (!awaitingCode) return <PasswordStep keepsPage={keepsPage} onSubmit={tryPassword} />;
  return (
    <SecondFactorStep
      onSubmit={({ code }) => signIn({ ...awaitingCode, code })}
      onBack={() => setAwaitingCode(undefined)}
    />
  );
}
