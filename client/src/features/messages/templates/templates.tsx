import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { EventTemplates } from '../../../shared/messages/event-templates';
import { useReadEventTemplatesQuery } from '../../../shared/messages/event-templates.generated';
import { CopyTemplate } from './copy-template';
import { ManagedTemplates } from './managed-templates';
import { PlatformTemplates } from './platform-templates';

function TeamTemplates({ eventId }: { eventId: string }): ReactNode {
  const query = useReadEventTemplatesQuery({ variables: { eventId } });
  const [editedId, edit] = useState<string>();
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Stack gap="8">
            <EventTemplates event={event} editedId={editedId} onEdit={edit} isFolded />
            <PlatformTemplates eventId={eventId} canUse={event.viewerCan.sendMessages}>
              {(template) => <CopyTemplate eventId={eventId} template={template} />}
            </PlatformTemplates>
          </Stack>
        )
      }
    </QueryResult>
  );
}

export function Templates({ eventId }: { eventId: string | null }): ReactNode {
  return eventId ? <TeamTemplates eventId={eventId} /> : <ManagedTemplates />;
}
