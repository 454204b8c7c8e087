import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { commaList, requiredText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import {
  FaqEditorDocument,
  useSaveFaqEntryMutation,
  type EditedFaqEntryFragment,
} from './faq-editor.generated';

const CATEGORIES = [
  'Général',
  'Compte',
  'Événements',
  'Organisation',
  'Personnages',
  'Communication',
  'Support',
];

const schema = z.object({
  question: requiredText,
  answer: requiredText,
  category: z.string(),
  tags: commaList,
});

export function EntryDialog({
  entry,
  onClose,
}: {
  entry?: EditedFaqEntryFragment;
  onClose: () => void;
}): ReactNode {
  const [save] = useSaveFaqEntryMutation({ refetchQueries: [FaqEditorDocument] });
  const form = useApiForm({
    schema,
    initialValues: {
      question: entry?.question ?? '',
      answer: entry?.answer ?? '',
      category: entry?.category ?? 'Général',
      tags: entry?.tags.join(', ') ?? '',
    },
    async onSubmit(input) {
      await save({ variables: { id: entry?.id, input } });
      toast('Question publiée');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title={entry ? 'Modifier la question' : 'Nouvelle question'}
      submitLabel="Publier"
      form={form}
      onClose={onClose}
    >
      <TextField control={control} name="question" label="Question" required />
      <TextField control={control} name="answer" label="Réponse" rows={5} required />
      <SelectField
        control={control}
        name="category"
        label="Catégorie"
        options={CATEGORIES.map((value) => ({ value, label: value }))}
      />
      <TextField
        control={control}
        name="tags"
        label="Mots-clés"
        hint="Séparés par des virgules. Ils aident la recherche."
      />
    </FormDialog>
  );
}
