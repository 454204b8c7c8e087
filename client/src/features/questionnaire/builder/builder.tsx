import { Stack } from '@chakra-ui/react';
import { Eye, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { UrlTabs } from '../../../shared/layout/url-tabs';
import { useQuestionnaireBuilderQuery, type QuestionnaireFragment } from './builder.generated';
import { ChangesDeadline } from './changes-deadline';
import { Preview } from './preview';
import { QuestionList } from './question-list';
import { RetiredQuestions } from './retired-questions';
import { StarterSets } from './starter-sets';

export function QuestionnaireBuilder({ eventId }: { eventId: string }): ReactNode {
  const query = useQuestionnaireBuilderQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <Views event={event} />}</QueryResult>;
}

function Views({ event }: { event: QuestionnaireFragment }): ReactNode {
  const workshop = (
    <Stack gap="8">
      <QuestionList event={event} />
      <StarterSets event={event} />
      <RetiredQuestions questions={event.retiredQuestions ?? []} />
      <ChangesDeadline event={event} />
    </Stack>
  );
  return (
    <UrlTabs
      label="Questionnaire"
      tabs={[
        { id: 'questions', label: 'Questions', icon: ListChecks, content: workshop },
        { id: 'preview', label: 'Aperçu', icon: Eye, content: <Preview event={event} /> },
      ]}
    />
  );
}
