import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { toast } from '../../shared/feedback/toasts';
import { quote } from '../../shared/format/text';
import { formatLineAmount } from './describe-ledger';
import { useReverseLedgerLineMutation, type LedgerEntryFragment } from './ledger.generated';

interface Props {
  line: LedgerEntryFragment;
  onReversed: () => void;
}

export default function ReverseLine({ line, onReversed }: Props): ReactNode {
  const [reverse] = useReverseLedgerLineMutation({ refetchQueries: 'active' });
  const name = `${quote(line.label)} (${formatLineAmount(line)})`;
  return (
    <ConfirmButton
      aria-label={`Annuler la ligne ${name}`}
      title="Annuler cette ligne"
      variant="ghost"
      colorPalette="gray"
      px="0"
      question={'Annuler cette ligne\u00a0?'}
      consequence={`La ligne ${name} restera visible, et une ligne inverse la compensera.`}
      confirmLabel="Annuler la ligne"
      onConfirm={async () => {
        await reverse({ variables: { id: line.id } });
        toast('Ligne annulée');
        onReversed();
      }}
    >
      <Undo2 />
    </ConfirmButton>
  );
}
