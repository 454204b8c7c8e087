import { Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../../shared/dialogs/confirm-button';
import { toast } from '../../../../shared/feedback/toasts';
import { capitalize, count } from '../../../../shared/format/text';
import { Prose } from '../../../../shared/layout/prose';
import { Section } from '../../../../shared/layout/section';
import { StatusBadge } from '../../../../shared/layout/status-badge';
import { describeDelay } from '../../../../shared/messages/wording';
import { useNow } from '../../../../shared/use-now';
import { AddButton } from '../../../../shared/items/add-button';
import { ItemActions } from '../../../../shared/items/item-actions';
import { ItemEditor, NEW } from '../../../../shared/items/item-editor';
import { ItemList } from '../../../../shared/items/item-list';
import { ItemTitle } from '../../../../shared/items/item-title';
import { useEdited } from '../list/use-edited';
import { refetching } from '../refetching';
import {
  SentMessagesDocument,
  useDeleteReminderMutation,
  useReorderRemindersMutation,
  useSendReminderMutation,
  type PreparedMessagesFragment,
} from './communications.generated';
import { ReminderDialog } from './reminder-dialog';
import { describeDeparture } from './wording';

const AUTOMATIC = <StatusBadge label="Auto" color="green" />;
const MANUAL = <StatusBadge label="Manuel" color="gray" />;

export function Reminders({ event }: { event: PreparedMessagesFragment }): ReactNode {
  const { sendMessages } = event.viewerCan;
  const reminders = event.reminders ?? [];
  const now = useNow();
  const [editedId, edit] = useEdited('REMINDER', reminders);
  const [reorder] = useReorderRemindersMutation();
  const [remove] = useDeleteReminderMutation();
  const [send] = useSendReminderMutation({
    ...refetching(SentMessagesDocument, event.id),
    onCompleted: () => toast('Rappel envoyé'),
  });
  const audience = count(event.currentParticipants, 'participant confirmé', 'participants confirmés');
  return (
    <Section
      title="Rappels"
      actions={sendMessages && <AddButton what="un rappel" onClick={() => edit(NEW)} />}
    >
      <ItemList
        label="Rappels"
        items={reminders}
        empty="Aucun rappel. Un rappel peut partir tout seul aux participants, quelques jours avant le jeu."
      >
        {(reminder) => {
          const { id, daysBefore, isAutomated, message, sentAt } = reminder;
          const name = `Rappel ${describeDelay(daysBefore)}`;
          return (
            <>
              <ItemTitle isGenerated={reminder.isGenerated} badge={isAutomated ? AUTOMATIC : MANUAL}>
                {capitalize(describeDelay(daysBefore))}
              </ItemTitle>
              <Text textStyle="sm" color="fg.muted">
                {describeDeparture(reminder, event, now)}
              </Text>
              <Prose text={message} />
              {sendMessages && (
                <>
                  <ConfirmButton
                    variant="subtle"
                    alignSelf="start"
                    question={'Envoyer ce rappel\u00a0?'}
                    consequence={`Il part tout de suite à ${audience}, et ne repartira pas tout seul.`}
                    warning={sentAt ? 'Ce rappel a déjà été envoyé.' : undefined}
                    confirmLabel="Envoyer"
                    onConfirm={() => send({ variables: { id } })}
                  >
                    <Send />
                    {sentAt ? 'Renvoyer' : 'Envoyer maintenant'}
                  </ConfirmButton>
                  <ItemActions
                    id={id}
                    name={name}
                    siblings={reminders}
                    consequence="Ce rappel ne partira plus, et ne pourra pas être restauré."
                    onReorder={(ids) => reorder({ variables: { eventId: event.id, ids } })}
                    onEdit={() => edit(id)}
                    onDelete={() => remove({ variables: { id } })}
                  />
                </>
              )}
            </>
          );
        }}
      </ItemList>
      <ItemEditor editedId={sendMessages ? editedId : undefined} items={reminders}>
        {(reminder) => <ReminderDialog eventId={event.id} reminder={reminder} onClose={() => edit()} />}
      </ItemEditor>
    </Section>
  );
}
