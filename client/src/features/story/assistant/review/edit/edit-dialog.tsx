import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../../shared/dialogs/form-dialog';
import { Notice } from '../../../../../shared/feedback/notice';
import { quote, shorten } from '../../../../../shared/format/text';
import { useVersionedForm } from '../../../../../shared/forms/use-versioned-form';
import { Audience } from '../items/audience';
import { FieldValue } from '../items/field-value';
import { Side } from '../items/side';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import { useEditProposalItemMutation } from './edit.generated';
import { FieldInput } from './field-input';
import { summarize, toChanges, toValues } from './item-values';

const schema = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

/** Changes what is proposed. The story only gets it once it is accepted. */
export function EditDialog({
  item,
  onClose,
}: {
  item: ReviewedItemFragment;
  onClose: () => void;
}): ReactNode {
  const { id, fields, conflictKey } = item;
  const { reread } = useReview();
  const [edit] = useEditProposalItemMutation();
  const form = useVersionedForm({
    schema,
    latest: { version: item.version, values: toValues(fields) },
    summarize: (values) => summarize(fields, values),
    async onSubmit(values, version) {
      await edit({ variables: { id, input: { version, conflictKey, fields: toChanges(fields, values) } } });
      onClose();
      // A new name shows on other cards, and any text may change the warnings. A failure shows on the page.
      reread().catch(() => undefined);
    },
  });
  // The story's text moved again, and not the proposal: there is no other version to take.
  const isOvertaken = form.conflict?.theirChanges.length === 0;

  return (
    <FormDialog
      title={`Modifier ${quote(shorten(item.title))}`}
      form={isOvertaken ? { ...form, conflict: undefined } : form}
      submitLabel="Enregistrer"
      onClose={onClose}
    >
      {conflictKey && (
        <Notice status="warning" title="L’histoire a changé depuis cette proposition.">
          Une fois acceptée, votre version remplacera le texte actuel, rappelé ci-dessous.
        </Notice>
      )}
      {[true, false].map((isPublic) => {
        const own = fields.filter((field) => field.isPublic === isPublic);
        return (
          own.length > 0 && (
            <Audience key={String(isPublic)} isPublic={isPublic}>
              {own.map((field) => (
                <Stack key={field.name} gap="2" pb="2">
                  <FieldInput field={field} control={form.control} />
                  {conflictKey && (
                    <Side label="Texte actuel">
                      <FieldValue field={field} texts={field.current ?? []} />
                    </Side>
                  )}
                </Stack>
              ))}
            </Audience>
          )
        );
      })}
      {isOvertaken && (
        <Notice status="warning" title="Le texte actuel a encore changé pendant votre saisie.">
          Le vôtre est intact. Relisez le texte actuel, puis enregistrez de nouveau.
        </Notice>
      )}
    </FormDialog>
  );
}
