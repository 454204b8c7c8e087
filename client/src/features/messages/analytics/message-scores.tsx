import { Box, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatRelative } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { Section } from '../../../shared/layout/section';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { MessageCard } from '../summary/message-card';
import { failedIn } from '../summary/tally';
import { useMessageScoresQuery, type MessageScoreFragment } from './analytics.generated';

function Score({ message }: { message: MessageScoreFragment }): ReactNode {
  const { tally, sentAt } = message;
  const figures = Object.entries({
    Destinataires: tally.recipients,
    'E-mails acceptés': tally.mail.accepted,
    'Lus dans l’application': tally.read,
    'Échecs d’envoi': failedIn(tally),
  });
  return (
    <MessageCard message={message} showsStatus={false}>
      <SimpleGrid as="dl" columns={{ base: 2, md: 4 }} gap="2">
        {figures.map(([label, value]) => (
          <div key={label}>
            <Box as="dt" textStyle="xs" color="fg.muted">
              {label}
            </Box>
            <Box as="dd" textStyle="md" fontWeight="semibold">
              {formatNumber(value)}
            </Box>
          </div>
        ))}
      </SimpleGrid>
      {sentAt && (
        <Text textStyle="xs" color="fg.muted">
          Envoyé {formatRelative(sentAt)}
        </Text>
      )}
    </MessageCard>
  );
}

export function MessageScores({ eventId }: { eventId: string | null }): ReactNode {
  const paging = usePaging({ list: 'scores', limit: 10 });
  return (
    <Section title="Par message, depuis le début">
      <QueryResult query={useMessageScoresQuery({ variables: { eventId, ...paging.variables } })}>
        {({ communications }) => (
          <ServerPagedList
            label="Chiffres par message"
            page={communications}
            paging={paging}
            empty={<Text color="fg.muted">Aucun message pour le moment</Text>}
          >
            {(message) => <Score message={message} />}
          </ServerPagedList>
        )}
      </QueryResult>
    </Section>
  );
}
