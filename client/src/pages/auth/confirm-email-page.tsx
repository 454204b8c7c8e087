import type { ReactNode } from 'react';
import { ConfirmEmailChange } from '../../features/auth/confirm-email-change';
import { StageDoor } from './stage-door';

export default function ConfirmEmailPage(): ReactNode {
  return (
    <StageDoor title="Nouvelle adresse" lead="Confirmez-la pour qu’elle remplace l’ancienne.">
      <ConfirmEmailChange />
    </StageDoor>
  );
}
