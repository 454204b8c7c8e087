import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';

/** `what` comes with its article: `un lieu`. */
export function AddButton({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  return (
    <Button variant="outline" aria-haspopup="dialog" _print={{ display: 'none' }} onClick={onClick}>
      <Plus />
      Ajouter {what}
    </Button>
  );
}
