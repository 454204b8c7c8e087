import { Stack } from '@chakra-ui/react';
import { ClipboardList, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { Section } from '../../../shared/layout/section';
import type { QuestionnaireFragment } from './builder.generated';
import { QuestionDialog } from './editor/question-dialog';
import { QuestionCard } from './question-card';

export function QuestionList({ event }: { event: QuestionnaireFragment }): ReactNode {
  const add = (
    <DialogButton dialog={(close) => <QuestionDialog event={event} onClose={close} />}>
      <Plus />
      Ajouter une question
    </DialogButton>
  );
  return (
    <Section title="Questionnaire" actions={add}>
      {event.questions?.length ? (
        <Stack as="ol" aria-label="Questions" gap="2.5">
          {event.questions.map((question, index) => (
            <QuestionCard key={question.id} event={event} question={question} index={index} />
          ))}
        </Stack>
      ) : (
        <EmptyState
          icon={ClipboardList}
          title="Aucune question"
          description="Chacun répond après s’être inscrit, sans risquer sa place. Écrivez vos questions, ou partez de celles ci-dessous."
        />
      )}
    </Section>
  );
}
