import { Button } from '@chakra-ui/react';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '../api/failure';
import { EmptyState } from './empty-state';

interface Props {
  error: unknown;
  of?: string | undefined;
  titleAs?: 'h1' | 'p';
  onRetry: () => void;
}

export function ErrorState({ error, of, titleAs, onRetry }: Props): ReactNode {
  const title = of ? `Erreur lors du chargement ${of}` : 'Erreur lors du chargement';
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title} titleAs={titleAs} description={toFailure(error).message}>
        <Button onClick={onRetry}>Réessayer</Button>
      </EmptyState>
    </div>
  );
}
