import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { toast } from '../../../../shared/feedback/toasts';
import { requiredText, wholeNumber } from '../../../../shared/forms/schema';
import { TextField } from '../../../../shared/forms/text-field';
import { useVersionedForm } from '../../../../shared/forms/use-versioned-form';
import { PromptPreview } from './prompt-preview';
import { useUpdatePromptTemplateMutation, type TemplateCardFragment } from './templates.generated';
import { VariablePicker } from './variable-picker';

const schema = z.object({ text: requiredText, estimatedTokens: wholeNumber });

interface Props {
  template: TemplateCardFragment;
  onClose: () => void;
}

export function TemplateDialog({ template, onClose }: Props): ReactNode {
  const { id, title, isPublic, variables, unit } = template;
  const [update] = useUpdatePromptTemplateMutation();
  const form = useVersionedForm({
    schema,
    latest: {
      version: template.version,
      values: { text: template.text, estimatedTokens: String(template.estimatedTokens) },
    },
    summarize: ({ text, estimatedTokens }) => ({
      text: { label: 'Texte', text },
      estimatedTokens: { label: 'Tokens estimés', text: estimatedTokens },
    }),
    async onSubmit(input, version) {
      await update({ variables: { id, input: { ...input, version } } });
      toast('Template enregistré');
      onClose();
    },
  });
  const { control } = form;
  const { field } = useController({ control, name: 'text' });

  return (
    <FormDialog title={title} form={form} submitLabel="Enregistrer" onClose={onClose}>
      <Text textStyle="sm" color="fg.muted">
        {isPublic
          ? 'Ce template écrit pour le public\u00a0: aucun secret ne lui est transmis.'
          : 'Ce template reçoit les secrets du jeu.'}{' '}
        Les règles de sécurité et le format de la réponse lui sont ajoutés à l’envoi.
      </Text>
      <VariablePicker variables={variables} text={field.value} onChange={field.onChange}>
        <TextField control={control} name="text" label="Texte du template" rows={8} required />
      </VariablePicker>
      <PromptPreview templateId={id} text={field.value} />
      <TextField
        control={control}
        name="estimatedTokens"
        label={`Tokens estimés par ${unit}`}
        hint="La place accordée à la réponse. Augmentez-la si les réponses sont tronquées."
        inputMode="numeric"
        required
      />
    </FormDialog>
  );
}
