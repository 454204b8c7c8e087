import { Button, Flex } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { SUGGESTIONS } from './suggestions';

/** `onPick` is for those who write. */
export function NoDocument({ onPick }: { onPick?: (model: string) => void }): ReactNode {
  return (
    <EmptyState
      icon={FileText}
      title="Aucun document"
      description={
        onPick
          ? 'Livret, plan, lettre, objet ou indice\u00a0: écrivez-le une fois, et choisissez qui le lit. Commencez par ce qu’attendent tous les participants.'
          : 'L’équipe n’en a pas encore écrit.'
      }
    >
      {onPick && (
        <Flex gap="2" justify="center" wrap="wrap">
          {Object.entries(SUGGESTIONS).map(([model, { action }]) => (
            <Button key={model} variant="subtle" aria-haspopup="dialog" onClick={() => onPick(model)}>
              {action}
            </Button>
          ))}
        </Flex>
      )}
    </EmptyState>
  );
}
