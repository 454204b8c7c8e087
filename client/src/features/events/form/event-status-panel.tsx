import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { EventStatus } from '../../../shared/api/schema.generated';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import type { Confirmation } from '../../../shared/dialogs/confirm-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { EventStatusBadge } from '../event-status-badge';
import { useUpdateEventMutation } from './use-event-editor.generated';
import type { EventStatusPanelFragment } from './event-status-panel.generated';

const CHANGES: (Omit<Confirmation, 'onConfirm'> & { status: EventStatus })[] = [
  {
    status: 'PLANNED',
    confirmLabel: 'Repasser en planifié',
    question: 'Repasser l’événement en planifié\u00a0?',
    consequence: 'Il sera présenté comme prévu, mais pas encore confirmé.',
  },
  {
    status: 'CONFIRMED',
    confirmLabel: 'Confirmer l’événement',
    question: 'Confirmer l’événement\u00a0?',
    consequence: 'Sa page indiquera qu’il aura bien lieu.',
  },
  {
    status: 'COMPLETED',
    confirmLabel: 'Marquer comme terminé',
    question: 'Marquer l’événement comme terminé\u00a0?',
    consequence: 'Sa page indiquera qu’il a eu lieu.',
  },
  {
    status: 'CANCELLED',
    confirmLabel: 'Annuler l’événement',
    question: 'Annuler l’événement\u00a0?',
    consequence: 'Les inscriptions seront fermées et chaque personne inscrite sera prévenue par e-mail.',
  },
];

export function EventStatusPanel({ event }: { event: EventStatusPanelFragment }): ReactNode {
  const [updateEvent] = useUpdateEventMutation();

  async function changeTo(status: EventStatus): Promise<void> {
    await updateEvent({ variables: { id: event.id, input: { status } } });
    toast('Statut mis à jour');
  }

  return (
    <Panel>
      <Section title="Statut" actions={<EventStatusBadge event={event} />}>
        <Flex gap="2" direction={{ base: 'column', sm: 'row' }} wrap="wrap">
          {CHANGES.filter(({ status }) => status !== event.status).map(({ status, ...wording }) => (
            <ConfirmButton
              key={status}
              {...wording}
              variant="outline"
              colorPalette={status === 'CANCELLED' ? 'accent' : 'gray'}
              onConfirm={() => changeTo(status)}
            >
              {wording.confirmLabel}
            </ConfirmButton>
          ))}
        </Flex>
      </Section>
    </Panel>
  );
}
