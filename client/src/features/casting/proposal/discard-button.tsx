import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { QUIET } from '../../../shared/layout/quiet-button';
import type { ProposedCastFragment } from './proposal.generated';
import { useDiscard } from './use-discard';

export function DiscardButton({ proposal }: { proposal: ProposedCastFragment }): ReactNode {
  return (
    <ConfirmButton
      {...QUIET}
      aria-label="Supprimer la proposition"
      question={'Supprimer cette proposition\u00a0?'}
      consequence="Ses échanges faits à la main seront perdus. La distribution en place et les épingles ne changent pas."
      confirmLabel="Supprimer"
      onConfirm={useDiscard(proposal.id)}
    >
      <Trash2 />
    </ConfirmButton>
  );
}
