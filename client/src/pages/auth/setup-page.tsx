import type { ReactNode } from 'react';
import { SetupForm } from '../../features/auth/setup-form';
import { StageDoor } from './stage-door';

export default function SetupPage(): ReactNode {
  return (
    <StageDoor title="Lever de rideau" lead="Créez le compte du premier super administrateur.">
      <SetupForm />
    </StageDoor>
  );
}
