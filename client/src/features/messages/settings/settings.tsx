import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import type { Desk } from '../desk';
import { Templates } from '../templates/templates';
import { SettingsForm } from './settings-form';
import { useCentreSettingsQuery } from './settings.generated';

export default function Settings({ desk }: { desk: Desk }): ReactNode {
  return (
    <Stack gap="10">
      <QueryResult query={useCentreSettingsQuery({ variables: { eventId: desk.eventId } })}>
        {({ communicationSettings }) => <SettingsForm desk={desk} settings={communicationSettings} />}
      </QueryResult>
      <Templates eventId={desk.eventId} />
    </Stack>
  );
}
