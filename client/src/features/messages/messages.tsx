import { Stack } from '@chakra-ui/react';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { Section } from '../../shared/layout/section';
import { PagedList } from '../../shared/lists/paged-list';
import { MessageCard } from './message-card';
import { useMessagesQuery } from './messages.generated';
import { QuickSendForm } from './quick-send-form';

export default function Messages({ eventId }: { eventId: string }): ReactNode {
  const query = useMessagesQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) => (
        <Stack gap="8">
          {event?.viewerCan.sendMessages && (
            <Section title="Envoi rapide">
              <QuickSendForm eventId={eventId} />
            </Section>
          )}
          <Section title="Historique">
            <PagedList
              label="Messages envoyés"
              items={event?.communications ?? []}
              pageSize={10}
              empty={<EmptyState icon={Mail} title="Aucun message pour le moment" />}
            >
              {(message) => <MessageCard message={message} />}
            </PagedList>
          </Section>
        </Stack>
      )}
    </QueryResult>
  );
}
