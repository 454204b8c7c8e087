import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';

export function NoPlayers(): ReactNode {
  return (
    <EmptyState
      icon={Users}
      title="Aucune inscription confirmée"
      description="Chaque personne apparaîtra ici dès que son inscription sera confirmée."
    />
  );
}
