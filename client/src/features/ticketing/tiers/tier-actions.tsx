import { Flex } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { useDeleteTierMutation } from '../changes.generated';
import { EditTierDialog } from './tier-dialogs';
import type { EventTiersFragment, ManagedTierFragment } from './tiers.generated';

export function TierActions({
  event,
  tier,
}: {
  event: EventTiersFragment;
  tier: ManagedTierFragment;
}): ReactNode {
  const [remove] = useDeleteTierMutation({ onCompleted: () => toast('Tarif supprimé') });
  return (
    <Flex justify="end" me="-3">
      <DialogButton
        {...QUIET}
        aria-label={`Modifier ${tier.name}`}
        dialog={(close) => <EditTierDialog event={event} tier={tier} onClose={close} />}
      >
        <Pencil />
        Modifier
      </DialogButton>
      <ConfirmButton
        {...QUIET}
        aria-label={`Supprimer ${tier.name}`}
        question={`Supprimer le tarif ${quote(tier.name)}\u00a0?`}
        consequence={
          event.tiers.length === 1
            ? 'L’événement reviendra à un prix unique\u00a0: pensez à le vérifier.'
            : 'Il ne sera plus proposé à l’inscription.'
        }
        confirmLabel="Supprimer"
        onConfirm={() => remove({ variables: { id: tier.id } })}
      >
        <Trash2 />
        Supprimer
      </ConfirmButton>
    </Flex>
  );
}
