import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { AnswerSheet } from './answer-sheet';
import { useAnswersQuery } from './answers.generated';

interface Props {
  registrationId: string;
  asTeam?: boolean;
}

/** The questionnaire of one registration. Most events have none, so it takes no room while it loads. */
export function Answers({ registrationId, asTeam = false }: Props): ReactNode {
  const query = useAnswersQuery({ variables: { id: registrationId, asTeam } });
  if (!query.data && !query.previousData && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ registration }) =>
        registration?.event && (
          <AnswerSheet
            key={registration.id}
            registration={{ ...registration, event: registration.event }}
            asTeam={asTeam}
          />
        )
      }
    </QueryResult>
  );
}
