import type { ReactNode } from 'react';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { Notice } from '../../../../shared/feedback/notice';
import { toast } from '../../../../shared/feedback/toasts';
import { count } from '../../../../shared/format/text';
import { TextField } from '../../../../shared/forms/text-field';
import { useVersionedForm } from '../../../../shared/forms/use-versioned-form';
import {
  useCreateQuestionMutation,
  useUpdateQuestionMutation,
  type BuiltQuestionFragment,
  type QuestionnaireFragment,
} from '../builder.generated';
import { AudienceFields } from './audience-fields';
import { KindFields } from './kind-fields';
import { PrivacyFields } from './privacy-fields';
import { questionSchema, toQuestionValues } from './question-values';
import { summarizeQuestion } from './summarize-question';

interface Props {
  event: QuestionnaireFragment;
  /** Absent for a new one. */
  question?: BuiltQuestionFragment;
  onClose: () => void;
}

export function QuestionDialog({ event, question, onClose }: Props): ReactNode {
  const editing = { event, question };
  const [create] = useCreateQuestionMutation();
  const [update] = useUpdateQuestionMutation();
  const form = useVersionedForm({
    schema: questionSchema(editing),
    latest: { version: question?.version ?? null, values: toQuestionValues(editing) },
    summarize: (values) => summarizeQuestion(values, event),
    async onSubmit(input, version) {
      if (question) await update({ variables: { id: question.id, version, input } });
      else await create({ variables: { eventId: event.id, input } });
      toast(question ? 'Question mise à jour' : 'Question ajoutée');
      onClose();
    },
  });
  const { control } = form;
  const answerCount = question?.answerCount ?? 0;

  return (
    <FormDialog
      title={question ? 'Modifier la question' : 'Nouvelle question'}
      form={form}
      submitLabel={question ? 'Sauvegarder' : 'Ajouter la question'}
      onClose={onClose}
    >
      {answerCount > 0 && (
        <Notice status="info" title={`Cette question a déjà ${count(answerCount, 'réponse')}.`}>
          Son type ne peut plus changer.{' '}
          {question?.kind === 'CONSENT'
            ? 'Si vous la reformulez, chacun devra redonner son accord.'
            : 'Chaque réponse garde la formulation et le choix d’origine.'}
        </Notice>
      )}
      <TextField control={control} name="label" label="Question" required />
      <KindFields control={control} isLocked={answerCount > 0} />
      <TextField
        control={control}
        name="help"
        label="Précisions"
        hint="Facultatives. Elles s’affichent sous la question."
        rows={2}
      />
      <AudienceFields control={control} editing={editing} />
      <PrivacyFields control={control} event={event} />
    </FormDialog>
  );
}
