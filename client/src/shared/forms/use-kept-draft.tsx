import { Button } from '@chakra-ui/react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { Notice } from '../feedback/notice';
import { changedFields } from './merge-edits';
import type { ApiForm } from './use-api-form';
import type { DialogDraft } from './use-dialog-draft';
import type { Row, VersionedForm } from './use-versioned-form';

export type DraftedForm<Values extends FieldValues, Input> = ApiForm<Values, Input> &
  Partial<VersionedForm<Values, Input>>;

/** Fills a form from its draft, and then the draft from the form. Returns the notice that a restored one gets. */
export function useKeptDraft<Values extends FieldValues, Input>(
  form: DraftedForm<Values, Input>,
  draft: DialogDraft<Values>,
): ReactNode {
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
    found && (
      <Notice status="info" title="Votre brouillon non enregistré a été restauré.">
        <Button variant="outline" colorPalette="gray" onClick={discard}>
          Effacer le brouillon
        </Button>
      </Notice>
    )
  );
}
