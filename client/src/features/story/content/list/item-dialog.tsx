import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control, FieldValues } from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { useVersionedForm, type Summary } from '../../../../shared/forms/use-versioned-form';
import { useEventId } from '../../../../shared/url/use-event-id';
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
  const form = useVersionedForm({
    schema,
    latest: { version: item?.version ?? null, values },
    summarize,
    onSubmit: (input, version) =>
      (item ? onUpdate({ id: item.id, input: { ...input, version } }) : onCreate(input)).then(onClose),
  });

  function restore(field: string, text: string | null): void {
    form.reset({ ...form.getValues(), [field]: text ?? '' }, { keepDefaultValues: true });
  }

  return (
    <FormDialog
      title={`${item ? 'Modifier' : 'Ajouter'} ${what}`}
      form={form}
      submitLabel={item ? 'Sauvegarder' : 'Ajouter'}
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      {children(form.control)}
      {item && hasHistory && (
        <Box>
          <HistoryButton eventId={eventId} itemId={item.id} onRestore={restore} />
        </Box>
      )}
    </FormDialog>
  );
}
