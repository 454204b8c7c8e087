import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { MailStatus } from '../../../shared/api/schema.generated';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatDayAndTime } from '../../../shared/format/dates';
import { capitalize, count } from '../../../shared/format/text';
import { deviceTimeZone } from '../../../shared/format/time-zones';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { useUserMailsQuery, type UserMailFragment } from './profile.generated';

const MAIL_STATUSES: Record<MailStatus, StatusLook> = {
  QUEUED: { label: 'En file d’attente', color: 'yellow' },
  SENT: { label: 'Envoyé', color: 'green' },
  REJECTED: { label: 'Refusé', color: 'red' },
  FAILED: { label: 'Échec', color: 'red' },
};

function MailRow({ mail }: { mail: UserMailFragment }): ReactNode {
  return (
    <Panel gap="1" p="3" md={{ p: '3' }} overflowWrap="anywhere">
      <Flex gap="3" justify="space-between" align="start">
        <Text fontWeight="semibold">{mail.subject}</Text>
        <StatusBadge {...MAIL_STATUSES[mail.status]} />
      </Flex>
      <Text textStyle="sm" color="fg.muted">
        {capitalize(formatDayAndTime(mail.sentAt ?? mail.createdAt, deviceTimeZone()))}&nbsp;·{' '}
        {mail.toAddress}
      </Text>
      {mail.status !== 'SENT' && mail.lastError && (
        <Text textStyle="sm" color="fg.error">
          Après {count(mail.attempts, 'tentative')}&nbsp;: {mail.lastError}
        </Text>
      )}
    </Panel>
  );
}

export function UserMails({ userId }: { userId: string }): ReactNode {
  const paging = usePaging({ list: 'mails', limit: 5 });
  const query = useUserMailsQuery({ variables: { userId, ...paging.variables } });
  return (
    <Section title="E-mails récents">
      <QueryResult query={query}>
        {({ mailDeliveries }) => (
          <ServerPagedList
            label="E-mails récents"
            page={mailDeliveries}
            paging={paging}
            empty={<Text color="fg.muted">Aucun e-mail récent.</Text>}
          >
            {(mail) => <MailRow mail={mail} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
