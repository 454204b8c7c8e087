import { Package, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { EditAndDelete } from '../../../shared/dialogs/edit-and-delete';
import { toast } from '../../../shared/feedback/toasts';
import { count, quote } from '../../../shared/format/text';
import { Fact } from '../../../shared/layout/fact';
import { PriceCard } from '../../../shared/layout/price-card';
import { useDeleteOptionMutation, type ManagedOptionFragment } from './catalogue.generated';
import { OptionDialog } from './option-dialog';

export function OptionCard({
  eventId,
  option,
}: {
  eventId: string;
  option: ManagedOptionFragment;
}): ReactNode {
  const { id, name, sold, stock, maxPerPerson } = option;
  const [remove] = useDeleteOptionMutation({ onCompleted: () => toast('Option supprimée') });
  const actions = (
    <EditAndDelete
      name={name}
      editor={(close) => <OptionDialog eventId={eventId} option={option} onClose={close} />}
      question={`Supprimer l’option ${quote(name)}\u00a0?`}
      consequence="Elle ne sera plus proposée."
      warning={
        sold > 0
          ? `Il faut d’abord la retirer à ceux qui l’ont prise. Pour en arrêter la vente, ramenez plutôt son stock à ${sold}.`
          : undefined
      }
      onConfirm={() => remove({ variables: { id } })}
    />
  );
  return (
    <PriceCard item={option} actions={actions}>
      <Fact icon={Package}>
        {count(sold, 'vendue')}
        {stock === null ? ', sans limite de stock' : ` sur ${stock}`}
      </Fact>
      <Fact icon={User}>{maxPerPerson} au plus par personne</Fact>
    </PriceCard>
  );
}
