import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control, FieldValues } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { useVersionedForm, type Summary } from '../../../../shared/forms/use-versioned-form';
import { useEventId } from '../../../../shared/url/use-event-id';
import { DraftDialog } from '../../drafts/draft-dialog';
import { useDialogDraft } from '../../drafts/use-dialog-draft';
import { HistoryButton } from '../../editor/history-button';

interface Props<Values extends FieldValues, Input> {
  /** With its article: `un lieu`. */
  what: string;
  /** Undefined for one that is being added. */
  item: { id: string; version: number } | undefined;
  hasHistory?: boolean;
  schema: ZodMiniType<Input, Values>;
  values: Values;
  summarize: (values: Values) => Summary<Values>;
  onCreate: (input: Input) => Promise<unknown>;
  onUpdate: (variables: { id: string; input: Input & { version: number | null } }) => Promise<unknown>;
  onClose: () => void;
  children: (control: Control<Values, unknown, Input>) => ReactNode;
}

/** Adds an item to one of the content manager's lists, or edits one. */
export function ItemDialog<Values extends FieldValues, Input>(props: Props<Values, Input>): ReactNode {
  const { what, item, hasHistory, schema, values, summarize, onCreate, onUpdate, onClose, children } = props;
  const eventId = useEventId();
  const latest = { version: item?.version ?? null, values };
  const draft = useDialogDraft(item?.id ?? `${what}:${eventId}`, latest, onClose);
  const form = useVersionedForm({
    schema,
    latest,
    summarize,
    onSubmit: (input, version) =>
      (item ? onUpdate({ id: item.id, input: { ...input, version } }) : onCreate(input)).then(draft.close),
  });

  function restore(field: string, text: string | null): void {
    form.reset({ ...form.getValues(), [field]: text ?? '' }, { keepDefaultValues: true });
  }

  return (
    <DraftDialog
      title={`${item ? 'Modifier' : 'Ajouter'} ${what}`}
      form={form}
      submitLabel={item ? 'Sauvegarder' : 'Ajouter'}
      busyLabel="Sauvegarde…"
      draft={draft}
    >
      {children(form.control)}
      {item && hasHistory && (
        <Box>
          <HistoryButton eventId={eventId} itemId={item.id} onRestore={restore} />
        </Box>
      )}
    </DraftDialog>
  );
}
