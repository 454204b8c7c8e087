import { Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { untilChangesDeadline } from '../../../shared/format/changes-deadline';
import { TextField } from '../../../shared/forms/text-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { optionalInstant, showWallTime, toFieldText, zoneHint } from '../../../shared/forms/wall-time';
import { Section } from '../../../shared/layout/section';
import { useSetChangesDeadlineMutation, type QuestionnaireFragment } from './builder.generated';

const LABEL = 'Date limite';

export function ChangesDeadline({ event }: { event: QuestionnaireFragment }): ReactNode {
  const edit = (
    <DialogButton
      aria-label="Modifier la date limite"
      variant="outline"
      dialog={(close) => <DeadlineDialog event={event} onClose={close} />}
    >
      <Pencil />
      Modifier
    </DialogButton>
  );
  return (
    <Section title={LABEL} actions={edit}>
      <Text mt="-2" textStyle="sm" color="fg.muted">
        Les inscrits modifient leurs réponses et leurs options <b>{untilChangesDeadline(event)}</b>. Ensuite,
        seule l’équipe le peut.
      </Text>
    </Section>
  );
}

function DeadlineDialog({
  event,
  onClose,
}: {
  event: QuestionnaireFragment;
  onClose: () => void;
}): ReactNode {
  const { id, timeZone } = event;
  const [update] = useSetChangesDeadlineMutation();
  const form = useVersionedForm({
    schema: z.object({ changesDeadline: optionalInstant(timeZone) }),
    latest: {
      version: event.version,
      values: { changesDeadline: toFieldText(event.changesDeadline, timeZone) },
    },
    summarize: ({ changesDeadline }) => ({
      changesDeadline: { label: LABEL, text: showWallTime(changesDeadline) },
    }),
    async onSubmit(input, version) {
      await update({ variables: { id, input: { ...input, version } } });
      toast('Date limite enregistrée');
      onClose();
    },
  });
  return (
    <FormDialog title={LABEL} form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <TextField
        control={form.control}
        name="changesDeadline"
        type="datetime-local"
        label="Réponses et options modifiables jusqu’au"
        hint={`Laissez vide pour aller jusqu’au début de l’événement. ${zoneHint(timeZone)}`}
      />
    </FormDialog>
  );
}
