import { Button } from '@chakra-ui/react';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';

export default function SpoilerWarning({ onAccept }: { onAccept: () => void }): ReactNode {
  return (
    <EmptyState
      icon={EyeOff}
      title="Vous jouez dans cet événement"
      description="Cet écran dévoile les secrets de tous les personnages. Les lire risque de gâcher votre partie."
    >
      <Button variant="outline" onClick={onAccept}>
        Afficher les secrets
      </Button>
    </EmptyState>
  );
}
