import type { ReactNode } from 'react';
import { ResetPasswordForm } from '../../features/auth/reset-password-form';
import { StageDoor } from './stage-door';

export default function ResetPage(): ReactNode {
  return (
    <StageDoor title="Nouveau mot de passe" lead="En changer déconnecte tous vos appareils.">
      <ResetPasswordForm />
    </StageDoor>
  );
}
