import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Form } from '../../../shared/forms/form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { EditorFields } from './editor-fields';
import type { EventFormFragment } from './event-form.generated';
import { FIELD_NAMES } from './field-definitions';
import { FIELD_GROUPS } from './field-groups';
import { useEventEditor } from './use-event-editor';

export function EditEventForm({ event }: { event: EventFormFragment }): ReactNode {
  const eventPath = `/events/${event.id}`;
  const navigate = useNavigate();
  const editor = useEventEditor(event, FIELD_NAMES, () => navigate(eventPath));
  useLeaveWarning(editor.form);

  return (
    <Form
      form={editor.form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      failureTitle="Erreur lors de la mise à jour de l’événement"
      isLong
      secondaryAction={
        <ButtonLink to={eventPath} variant="outline" colorPalette="gray">
          Annuler
        </ButtonLink>
      }
    >
      {FIELD_GROUPS.map(({ title, names }) => (
        <Panel key={title}>
          <Section title={title}>
            <EditorFields editor={editor} names={names} />
          </Section>
        </Panel>
      ))}
    </Form>
  );
}
