import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { DialogDraft } from '../forms/use-dialog-draft';
import { useKeptDraft, type DraftedForm } from '../forms/use-kept-draft';
import { FormDialog } from './form-dialog';

interface Props<Values extends FieldValues, Input> extends Omit<
  ComponentProps<typeof FormDialog>,
  'onClose'
> {
  form: DraftedForm<Values, Input>;
  draft: DialogDraft<Values>;
}

/** A `FormDialog` whose text outlives a reload. */
export function DraftDialog<Values extends FieldValues, Input>({
  draft,
  children,
  ...dialog
}: Props<Values, Input>): ReactNode {
  const restored = useKeptDraft(dialog.form, draft);
  return (
    <FormDialog {...dialog} onClose={draft.close}>
      {restored}
      {children}
    </FormDialog>
  );
}
