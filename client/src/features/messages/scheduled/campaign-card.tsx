import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LinkRow } from '../../../shared/layout/link-row';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import type { Desk } from '../desk';
import { MessageBadges } from '../summary/message-badges';
import { subjectOf } from '../summary/subject-of';
import { Timing } from '../summary/timing';
import { useCentreAddress } from '../use-centre-address';
import { CampaignActions } from './campaign-actions';
import type { CampaignCardFragment } from './campaigns.generated';

export function CampaignCard({ desk, campaign }: { desk: Desk; campaign: CampaignCardFragment }): ReactNode {
  const { name, description, isPaused, messages } = campaign;
  const { toRecord } = useCentreAddress();
  return (
    <Panel gap="3" textStyle="sm">
      <Flex gap="3" justify="space-between" align="center">
        <Heading as="h3" size="md" minW="0">
          {name}
        </Heading>
        {isPaused ? (
          <StatusBadge label="En pause" color="yellow" />
        ) : (
          <StatusBadge label="Active" color="green" />
        )}
      </Flex>
      {description && <Text whiteSpace="pre-line">{description}</Text>}
      {isPaused && (
        <Text color="fg.muted">
          Rien ne part pendant la pause. À la reprise, les messages en retard de plus d’un jour ne seront pas
          envoyés.
        </Text>
      )}
      {messages.length === 0 ? (
        <Text color="fg.muted">Cette campagne n’a pas encore de message.</Text>
      ) : (
        <Stack as="ol" aria-label={`Messages de ${name}`}>
          {messages.map((message) => (
            <li key={message.id}>
              <LinkRow to={toRecord(message.id)}>
                <Stack gap="1" flex="1" minW="0">
                  <Flex columnGap="3" rowGap="1" justify="space-between" wrap="wrap">
                    <Text fontWeight="semibold" minW="0">
                      {subjectOf(message)}
                    </Text>
                    <MessageBadges message={message} />
                  </Flex>
                  <Timing message={message} timeZone={desk.timeZone} />
                </Stack>
              </LinkRow>
            </li>
          ))}
        </Stack>
      )}
      {desk.canSend && <CampaignActions campaign={campaign} />}
    </Panel>
  );
}
