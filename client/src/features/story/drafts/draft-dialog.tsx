import { Button } from '@chakra-ui/react';
import { useEffect, useEffectEvent, type ComponentProps, type ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { changedFields } from '../../../shared/forms/merge-edits';
import type { ApiForm } from '../../../shared/forms/use-api-form';
import type { Row, VersionedForm } from '../../../shared/forms/use-versioned-form';
import type { DialogDraft } from './use-dialog-draft';

interface Props<Values extends FieldValues, Input> extends Omit<
  ComponentProps<typeof FormDialog>,
  'onClose'
> {
  form: ApiForm<Values, Input> & Partial<VersionedForm<Values, Input>>;
  draft: DialogDraft<Values>;
}

/** A `FormDialog` whose text outlives a reload. */
export function DraftDialog<Values extends FieldValues, Input>({
  draft,
  children,
  ...dialog
}: Props<Values, Input>): ReactNode {
  const { form } = dialog;
  const { latest, found } = draft;

  function show(base: Row<Values>, values: Values): void {
    if (form.restartFrom) form.restartFrom(base, values);
    else form.restart(latest.values, values);
  }

  function discard(): void {
    show(latest, latest.values);
    draft.discard();
  }

  const restore = useEffectEvent(() => found && show(found.base, found.values));
  useEffect(() => void restore(), []);

  const typed = JSON.stringify(useWatch({ control: form.control }));
  const keep = useEffectEvent(() => {
    const [base, values] = [form.base ?? latest, form.getValues()];
    draft.keep(changedFields(base.values, values).length > 0 ? { base, values } : null);
  });
  useEffect(() => keep(), [typed, form.base]);

  return (
    <FormDialog {...dialog} onClose={draft.close}>
      {found && (
        <Notice status="info" title="Votre brouillon non enregistré a été restauré.">
          <Button variant="outline" colorPalette="gray" onClick={discard}>
            Effacer le brouillon
          </Button>
        </Notice>
      )}
      {children}
    </FormDialog>
  );
}
