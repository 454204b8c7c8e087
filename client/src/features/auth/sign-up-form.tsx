import { useState, type ReactNode } from 'react';
import type { SignUpInput } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/feedback/notice';
import { useReturnTo } from '../../shared/session/return-to';
import { useSignUpMutation } from './auth.generated';
import { NewAccountForm } from './new-account-form';
import { ResendVerification } from './resend-verification';

export function SignUpForm(): ReactNode {
  const returnTo = useReturnTo();
  const [signUp] = useSignUpMutation();
  const [mailedAddress, setMailedAddress] = useState<string>();

  async function createAccount(input: SignUpInput): Promise<void> {
    await signUp({ variables: { input: { ...input, returnTo } } });
    setMailedAddress(input.email);
  }

  if (!mailedAddress) return <NewAccountForm submitLabel="Créer mon compte" onSubmit={createAccount} />;
  return (
    <>
      <Notice status="success" title="Vérifiez votre adresse e-mail">
        Un message vient d’être envoyé à {mailedAddress}. Ouvrez le lien qu’il contient pour continuer.
      </Notice>
      <ResendVerification email={mailedAddress} />
    </>
  );
}
