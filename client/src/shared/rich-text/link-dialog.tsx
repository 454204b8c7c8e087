import type { Editor } from '@tiptap/core';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../dialogs/form-dialog';
import { TextField } from '../forms/text-field';
import { useApiForm } from '../forms/use-api-form';
import { SAFE_ADDRESS } from '../layout/safe-address';

interface Props {
  editor: Editor;
  /** What the link may lead to, as in `proseKit`. */
  addresses?: RegExp;
  hint?: string;
  onClose: () => void;
}

export function LinkDialog({
  editor,
  addresses = SAFE_ADDRESS,
  hint = 'Laissez vide pour retirer le lien.',
  onClose,
}: Props): ReactNode {
  const schema = z.object({
    href: z.string().check(
      z.trim(),
      z.refine(
        (href) => href === '' || addresses.test(href),
        'L’adresse doit commencer par https://, http:// ou mailto:.',
      ),
    ),
  });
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
          // A variable becomes a link by itself, once it is filled.
          marks: SAFE_ADDRESS.test(href) ? [{ type: 'link', attrs: { href } }] : [],
        });
      onClose();
      return Promise.resolve();
    },
  });
  return (
    <FormDialog title="Lien" form={form} submitLabel="Appliquer" onClose={onClose}>
      <TextField control={form.control} name="href" label="Adresse" hint={hint} inputMode="url" />
    </FormDialog>
  );
}
