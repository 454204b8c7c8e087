import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PaymentProvider } from '../../../../shared/api/schema.generated';
import { CopyButton } from '../../../../shared/copy-button';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { useNotificationUrlQuery } from '../settings.generated';

export function NotificationAddress(variables: { eventId: string; provider: PaymentProvider }): ReactNode {
  const query = useNotificationUrlQuery({ variables });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.notificationUrl && (
          <Stack gap="2" align="start">
            <Text
              as="code"
              p="2"
              bg="bg.muted"
              rounded="l2"
              textStyle="xs"
              wordBreak="break-all"
              userSelect="all"
            >
              {event.notificationUrl}
            </Text>
            <CopyButton text={event.notificationUrl}>Copier l’adresse</CopyButton>
            <Text textStyle="sm" color="fg.muted">
              Gardez-la secrète. Si ce compte sert déjà à un autre de vos événements ici, l’adresse déjà en
              place suffit.
            </Text>
          </Stack>
        )
      }
    </QueryResult>
  );
}
