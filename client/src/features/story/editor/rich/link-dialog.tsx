import type { Editor } from '@tiptap/core';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { TextField } from '../../../../shared/forms/text-field';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { SAFE_ADDRESS } from '../../../../shared/layout/safe-address';

const schema = z.object({
  href: z.string().check(
    z.trim(),
    z.refine(
      (href) => href === '' || SAFE_ADDRESS.test(href),
      'L’adresse doit commencer par https://, http:// ou mailto:.',
    ),
  ),
});

export function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { href: (editor.getAttributes('link').href as string | undefined) ?? '' },
    onSubmit({ href }) {
      editor.commands.extendMarkRange('link');
      if (href === '') editor.commands.unsetLink();
      else if (!editor.state.selection.empty) editor.commands.setLink({ href });
      else
        editor.commands.insertContent({
          type: 'text',
          text: href,
          marks: [{ type: 'link', attrs: { href } }],
        });
      onClose();
      return Promise.resolve();
    },
  });
  return (
    <FormDialog title="Lien" form={form} submitLabel="Appliquer" onClose={onClose}>
      <TextField
        control={form.control}
        name="href"
        label="Adresse"
        hint="Laissez vide pour retirer le lien."
        inputMode="url"
      />
    </FormDialog>
  );
}
