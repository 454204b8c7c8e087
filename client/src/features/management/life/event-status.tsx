import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { TeamTasksDocument } from '../team-tasks.generated';
import { useChangeEventStatusMutation, type EventLifeFragment } from './event-life.generated';
import { LifeRow } from './life-row';
import { statusChangesOf } from './status-changes';

const MEANINGS: Record<EventLifeFragment['status'], string> = {
  PLANNED: 'Planifié\u00a0: il est prévu, mais pas encore confirmé.',
  CONFIRMED: 'Confirmé\u00a0: sa page indique qu’il est maintenu.',
  COMPLETED: 'Terminé\u00a0: il a eu lieu.',
  CANCELLED: 'Annulé\u00a0: seul son propriétaire peut le rétablir.',
};

export function EventStatus({ event }: { event: EventLifeFragment }): ReactNode {
  const { id, cancellationMessage } = event;
  const [changeStatus] = useChangeEventStatusMutation({
    refetchQueries: [TeamTasksDocument],
    onCompleted: () => toast('Statut mis à jour'),
  });
  const message = cancellationMessage ? `\n${quote(cancellationMessage)}` : '';
  return (
    <LifeRow title="Statut" text={MEANINGS[event.status] + message}>
      {statusChangesOf(event).map(({ status, ...wording }, index) => (
        <ConfirmButton
          // The button stays while its meaning changes, and so keeps the focus.
          key={index}
          {...wording}
          variant="outline"
          colorPalette="gray"
          onConfirm={() => changeStatus({ variables: { id, status } })}
        >
          {wording.confirmLabel}
        </ConfirmButton>
      ))}
    </LifeRow>
  );
}
