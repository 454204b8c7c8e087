import { Button } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Form } from '../../../shared/forms/form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { Detail, Details } from '../../../shared/layout/details';
import { Section } from '../../../shared/layout/section';
import { EditorFields } from './editor-fields';
import type { EventFormFragment } from './event-form.generated';
import { useEventInfosQuery } from './event-infos.generated';
import { toEventValues, type EventValues } from './event-values';
import { EVENT_FIELDS } from './field-definitions';
import { FieldValue } from './field-value';
import { hasTiers, TierPrices } from './tier-prices';
import { useEventEditor } from './use-event-editor';

const NAMES = [
  'title',
  'theme',
  'description',
  'difficulty',
  'maxParticipants',
  'priceCents',
  'eventDate',
  'durationHours',
  'location',
] as const;

const WHEN_EMPTY: Partial<EventValues> = {
  theme: 'Non spécifié',
  description: 'Aucune description',
  eventDate: 'Date à définir',
  location: 'Lieu non spécifié',
};

export default function EventInfos({ eventId }: { eventId: string }): ReactNode {
  // The page around it keeps the event fresh.
  const query = useEventInfosQuery({ variables: { id: eventId }, fetchPolicy: 'cache-first' });
  return <QueryResult query={query}>{({ event }) => event && <Infos event={event} />}</QueryResult>;
}

function Infos({ event }: { event: EventFormFragment }): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const values = toEventValues(event);

  function close(): void {
    flushSync(() => setIsEditing(false));
    editButton.current?.focus();
  }

  return (
    <Section
      title="Informations Générales"
      actions={
        event.viewerCan.edit &&
        !isEditing && (
          <Button ref={editButton} variant="outline" onClick={() => setIsEditing(true)}>
            <Pencil />
            Modifier
          </Button>
        )
      }
    >
      {isEditing ? (
        <InfosForm event={event} onClose={close} />
      ) : (
        <Details>
          {NAMES.map((name) =>
            name === 'priceCents' && hasTiers(event) ? (
              <Detail key={name} label="Prix">
                <TierPrices event={event} />
              </Detail>
            ) : (
              <Detail key={name} label={EVENT_FIELDS[name].label}>
                <FieldValue name={name} values={values} whenEmpty={WHEN_EMPTY[name]} />
              </Detail>
            ),
          )}
        </Details>
      )}
    </Section>
  );
}

function InfosForm({ event, onClose }: { event: EventFormFragment; onClose: () => void }): ReactNode {
  const editor = useEventEditor(event, NAMES, onClose);
  useLeaveWarning(editor.form);
  return (
    <Form
      form={editor.form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      failureTitle="Erreur lors de la mise à jour de l’événement"
      secondaryAction={
        <Button variant="outline" colorPalette="gray" onClick={onClose}>
          Annuler
        </Button>
      }
    >
      <EditorFields editor={editor} names={NAMES} />
    </Form>
  );
}
