import { Button } from '@chakra-ui/react';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '../api/failure';
import { EmptyState } from './empty-state';

interface Props {
  error: unknown;
  onRetry: () => void;
}

export function ErrorState({ error, onRetry }: Props): ReactNode {
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title="Erreur lors du chargement" description={toFailure(error).message}>
        <Button onClick={onRetry}>Réessayer</Button>
      </EmptyState>
    </div>
  );
}
