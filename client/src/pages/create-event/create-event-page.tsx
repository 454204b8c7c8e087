import type { ReactNode } from 'react';
import { CreateEventForm } from '../../features/events/form/create-event-form';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { useCreateEventPageQuery } from './create-event-page.generated';

export default function CreateEventPage(): ReactNode {
  const query = useCreateEventPageQuery();
  return (
    <Page
      title="Créer un Événement"
      lead={
        query.data?.eventCreation.refusal
          ? undefined
          : 'Un titre suffit pour commencer\u00a0: tout se modifie ensuite.'
      }
      maxW="3xl"
    >
      <QueryResult query={query}>
        {({ eventCreation: { refusal } }) =>
          refusal ? <Notice status="warning" title={refusal} /> : <CreateEventForm />
        }
      </QueryResult>
    </Page>
  );
}
