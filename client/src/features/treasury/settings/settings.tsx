import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { OnlineAccount } from './online/online-account';
import { Payee } from './payee';
import { useTreasurySettingsQuery } from './settings.generated';
import { TermsForm } from './terms/terms-form';

export default function Settings({ eventId }: { eventId: string }): ReactNode {
  const query = useTreasurySettingsQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Stack gap="5">
            <Payee event={event} />
            <OnlineAccount event={event} />
            <TermsForm event={event} />
          </Stack>
        )
      }
    </QueryResult>
  );
}
