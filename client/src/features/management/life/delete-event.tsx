import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { forgetEvent } from '../../../shared/api/forget-event';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { quote } from '../../../shared/format/text';
import type { TrashedEventFragment } from '../trash/trash.generated';
import { useDeleteEventMutation, type EventLifeFragment } from './event-life.generated';
import { LifeRow } from './life-row';

interface Props {
  event: EventLifeFragment;
  onDeleted: (deleted: TrashedEventFragment) => void;
}

export function DeleteEvent({ event, onDeleted }: Props): ReactNode {
  const { id, title, viewerCan } = event;
  const [deleteEvent, { client }] = useDeleteEventMutation();

  async function remove(): Promise<void> {
    const { data } = await deleteEvent({ variables: { id } });
    forgetEvent(client.cache, id);
    if (data) onDeleted(data.deleteEvent);
  }

  if (!viewerCan.delete) {
    return (
      <LifeRow
        title="Suppression"
        text="Cet événement a des inscrits&nbsp;: annulez-le avant de le supprimer."
      />
    );
  }
  return (
    <LifeRow
      title="Suppression"
      text="L’événement restera 30&nbsp;jours dans la corbeille. S’il a reçu des paiements, il sera archivé 10&nbsp;ans."
    >
      <ConfirmButton
        variant="outline"
        question="Supprimer l’événement&nbsp;?"
        consequence={`Plus personne ne verra ${quote(title)}. Vous aurez au moins 30\u00a0jours pour le restaurer.`}
        confirmLabel="Supprimer"
        onConfirm={remove}
      >
        <Trash2 />
        Supprimer l’événement
      </ConfirmButton>
    </LifeRow>
  );
}
