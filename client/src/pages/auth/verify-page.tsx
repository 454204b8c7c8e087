import type { ReactNode } from 'react';
import { VerifyEmail } from '../../features/auth/verify-email';
import { StageDoor } from './stage-door';

export default function VerifyPage(): ReactNode {
  return (
    <StageDoor title="Dernière étape" lead="Confirmez votre adresse e-mail pour activer votre compte.">
      <VerifyEmail />
    </StageDoor>
  );
}
