import { Button, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { SignUpInput } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/feedback/notice';
import { takeFocus } from '../../shared/layout/take-focus';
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

  return (
    <>
      {/* Kept, so that a mistyped address can be put right without typing the rest again. */}
      <div hidden={mailedAddress !== undefined}>
        <NewAccountForm submitLabel="Créer mon compte" onSubmit={createAccount} />
      </div>
      {mailedAddress && (
        <Stack ref={takeFocus} gap="5" tabIndex={-1} outline="none">
          <Notice status="success" title="Vérifiez votre adresse e-mail">
            Un message vient d’être envoyé à {mailedAddress}. Ouvrez le lien qu’il contient pour continuer.
          </Notice>
          <ResendVerification email={mailedAddress} />
          <Button variant="ghost" onClick={() => setMailedAddress(undefined)}>
            Corriger l’adresse
          </Button>
        </Stack>
      )}
    </>
  );
}
