import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SignInForm } from '../../features/auth/sign-in-form';
import { SignUp } from '../../features/auth/sign-up';
import { ButtonLink } from '../../shared/layout/button-link';
import { LegalLinks } from '../../shared/layout/legal-links';
import { useAuthPath, useReturnTo, type AuthMode } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';
import { useUrlChoice } from '../../shared/url/use-url-state';
import { Redirect } from '../../shared/url/redirect';
import { StageDoor } from './stage-door';

export default function AuthPage(): ReactNode {
  const [mode] = useUrlChoice<AuthMode>('mode', ['signin', 'signup']);
  const returnTo = useReturnTo();

  if (useIsSignedIn()) return <Redirect to={returnTo} />;
  return mode === 'signin' ? (
    <StageDoor title="Connexion" lead="Retrouvez vos événements et vos personnages.">
      <SignInForm />
      <OtherMode mode="signup" question="Pas encore de compte&nbsp;?" label="Créer un compte" />
    </StageDoor>
  ) : (
    <StageDoor title="Inscription" lead="Un seul compte pour tous vos jeux.">
      <SignUp />
      <LegalLinks />
      <OtherMode mode="signin" question="Déjà un compte&nbsp;?" label="Se connecter" />
    </StageDoor>
  );
}

function OtherMode({
  mode,
  question,
  label,
}: {
  mode: AuthMode;
  question: string;
  label: string;
}): ReactNode {
  return (
    <Flex align="center" justify="center" wrap="wrap" pt="3" borderTopWidth="1px">
      <Text textStyle="sm" color="fg.muted">
        {question}
      </Text>
      <ButtonLink to={useAuthPath(mode)} variant="ghost" px="2">
        {label}
      </ButtonLink>
    </Flex>
  );
}
