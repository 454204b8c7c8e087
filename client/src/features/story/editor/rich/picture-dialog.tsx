import { Input } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { use, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { FieldFrame } from '../../../../shared/forms/field-frame';
import { TextField } from '../../../../shared/forms/text-field';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { CastContext } from '../../../../shared/story-text/cast-context';
import { PICTURE_TYPES, uploadPicture } from '../upload-picture';

const schema = z.object({
  file: z.pipe(z.optional(z.file()), z.file('Choisissez une image.')),
  alt: z.string().check(z.trim()),
});

export function PictureDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const eventId = use(CastContext)?.eventId ?? '';
  const form = useApiForm({
    schema,
    initialValues: { file: undefined, alt: '' },
    async onSubmit({ file, alt }) {
      const id = await uploadPicture(eventId, file);
      editor.commands.insertContent({ type: 'picture', attrs: { id, alt } });
      onClose();
    },
  });
  const { field, fieldState } = useController({ control: form.control, name: 'file' });
  return (
    <FormDialog title="Image" form={form} submitLabel="Insérer l’image" busyLabel="Envoi…" onClose={onClose}>
      <FieldFrame
        label="Fichier"
        hint="JPEG, PNG ou WebP, 10&nbsp;Mo au plus."
        required
        error={fieldState.error}
      >
        <Input
          type="file"
          accept={PICTURE_TYPES}
          py="2"
          onChange={({ target }) => field.onChange(target.files?.[0])}
        />
      </FieldFrame>
      <TextField
        control={form.control}
        name="alt"
        label="Ce qu’elle montre"
        hint="Pour qui ne voit pas l’image."
      />
    </FormDialog>
  );
}
