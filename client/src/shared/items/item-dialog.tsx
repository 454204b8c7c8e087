import type { ReactNode } from 'react';
import type { Control, FieldValues } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import type { ZodMiniType } from 'zod/mini';
import { useVersionedForm, type Summary } from '../forms/use-versioned-form';
import { DraftDialog } from '../dialogs/draft-dialog';
import { useDialogDraft } from '../forms/use-dialog-draft';

export interface ItemDialogProps<Values extends FieldValues, Input> {
  /** With its article: `un lieu`. */
  what: string;
  /** Undefined for one that is being added. */
  item: { id: string; version: number } | undefined;
  /** Offers the item's earlier texts. */
  history?: (restore: (field: string, text: string | null) => void) => ReactNode;
  schema: ZodMiniType<Input, Values>;
  values: Values;
  summarize: (values: Values) => Summary<Values>;
  onCreate: (input: Input) => Promise<unknown>;
  onUpdate: (variables: { id: string; input: Input & { version: number | null } }) => Promise<unknown>;
  onClose: () => void;
  children: (control: Control<Values, unknown, Input>) => ReactNode;
}

/** Adds an item to a list, or edits one. */
export function ItemDialog<Values extends FieldValues, Input>(
  props: ItemDialogProps<Values, Input>,
): ReactNode {
  const { what, item, history, schema, values, summarize, onCreate, onUpdate, onClose, children } = props;
  const { eventId = 'platform' } = useParams();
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
      {history?.(restore)}
    </DraftDialog>
  );
}
