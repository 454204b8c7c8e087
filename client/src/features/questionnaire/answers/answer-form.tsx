import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { Form } from '../../../shared/forms/form';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { ABANDON_EDITS, useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { AnswerField } from '../fields/answer-field';
import { askedAmong, type AnswerValues } from '../fields/answer-values';
import type { AskedQuestionFragment } from '../fields/question.generated';
import { changedAnswers, isRewordedConsent, toAnswerValues, withoutStaleConsents } from './answer-changes';
import { AnswersDocument, useSaveAnswersMutation } from './answers.generated';
import type { Respondent } from './arrange-answers';

interface Props {
  registration: Respondent;
  editable: AskedQuestionFragment[];
  asTeam: boolean;
  onClose: () => void;
}

const schema = z.record(z.string(), z.string());
const REWORDED = 'Ce texte a changé depuis votre réponse\u00a0: relisez-le et répondez de nouveau.';
const SECONDARY = { variant: 'outline', colorPalette: 'gray' } as const;

export function AnswerForm({ registration, editable, asTeam, onClose }: Props): ReactNode {
  const questions = registration.questions ?? [];
  const answers = registration.answers ?? [];
  const reworded = editable.filter((question) => isRewordedConsent(question, answers));
  // Changes count from what was shown, so an answer that someone else changes meanwhile is left alone.
  const [saved] = useState(() => withoutStaleConsents(toAnswerValues(questions, answers), reworded));
  const shownFor = (values: Partial<AnswerValues>): AskedQuestionFragment[] =>
    askedAmong(questions, values).filter((question) => editable.includes(question));

  // A refresh may reword a question under a box already ticked: the server then asks to read it again.
  const [read, setRead] = useState(questions);
  const [save, { client }] = useSaveAnswersMutation({ refetchQueries: asTeam ? 'active' : [] });
  const form = useApiForm({
    schema,
    initialValues: saved,
    async onSubmit(values) {
      try {
        await save({
          variables: {
            id: registration.id,
            answers: changedAnswers(shownFor(values), saved, values, reworded).map((answer) => ({
              ...answer,
              version: [...read, ...questions].find(({ id }) => id === answer.questionId)?.version,
            })),
          },
        });
      } catch (error) {
        // The refusal may be about a question that has just been added or changed.
        await client.refetchQueries({ include: [AnswersDocument] }).catch(() => undefined);
        setRead([]);
        throw error;
      }
      toast('Réponses enregistrées');
      onClose();
    },
  });
  useLeaveWarning(form);
  const shown = shownFor(useWatch({ control: form.control }));

  const dismiss = form.isDirty ? (
    <ConfirmButton {...SECONDARY} {...ABANDON_EDITS} onConfirm={onClose}>
      Annuler
    </ConfirmButton>
  ) : (
    <Button {...SECONDARY} onClick={onClose}>
      Annuler
    </Button>
  );
  return (
    <Form form={form} submitLabel="Enregistrer les réponses" secondaryAction={dismiss}>
      {!asTeam && shown.some(({ isRequired }) => isRequired) && (
        <Text textStyle="sm" color="fg.muted">
          Les questions marquées d’une étoile sont obligatoires.
        </Text>
      )}
      <Stack gap="6">
        {shown.map((question) => (
          <AnswerField
            key={question.id}
            control={form.control}
            question={asTeam ? { ...question, isRequired: false } : question}
            retentionDays={registration.event.sensitiveRetentionDays}
            saved={saved[question.id]}
            note={reworded.includes(question) ? REWORDED : undefined}
          />
        ))}
      </Stack>
    </Form>
  );
}
