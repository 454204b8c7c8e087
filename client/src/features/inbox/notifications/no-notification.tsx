import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';

export function NoNotification(): ReactNode {
  return (
    <EmptyState
      icon={Bell}
      title="Rien à signaler"
      description="Inscrivez-vous à un événement ou ajoutez un contact&nbsp;: les nouvelles de vos places, de vos fiches et de vos demandes arriveront ici."
    />
  );
}
