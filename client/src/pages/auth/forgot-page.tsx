import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '../../features/auth/forgot-password-form';
import { ButtonLink } from '../../shared/layout/button-link';
import { StageDoor } from './stage-door';

export default function ForgotPage(): ReactNode {
  return (
    <StageDoor title="Mot de passe oublié" lead="Recevez par e-mail un lien pour en choisir un autre.">
      <ForgotPasswordForm />
      <ButtonLink to="/auth" variant="ghost">
        Revenir à la connexion
      </ButtonLink>
    </StageDoor>
  );
}
