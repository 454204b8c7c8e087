import { Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { Detail, Details } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { StoryText } from '../../../shared/story-text/story-text';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { UnsentBadge } from '../editor/unsent-badge';
import { Attachments } from '../files/attachments';
import type { FactionFormFragment } from './faction-dialogs.generated';
import { MemberBadges } from './member-badges';

export function FactionCard({
  faction,
  actions,
}: {
  faction: FactionFormFragment;
  actions: ReactNode;
}): ReactNode {
  const { id, name, description, membersText, members, isPublic, attachments } = faction;
  return (
    <Panel gap="3">
      <Flex gap="3" justify="space-between" align="start">
        <Heading as="h3" size="lg" minW="0">
          {name}
        </Heading>
        <Flex gap="1.5" flexShrink="0">
          {faction.isGenerated && <AiBadge />}
          <StatusBadge label={isPublic ? 'Publique' : 'Cachée'} color={isPublic ? 'gray' : 'yellow'} />
        </Flex>
      </Flex>
      <Flex _empty={{ display: 'none' }}>
        <UnsentBadge itemId={id} />
      </Flex>
      {description && <StoryText text={description} fontSize="sm" color="fg.muted" />}
      <Details>
        {membersText && (
          <Detail label="Réservé aux membres">
            <StoryText text={membersText} fontSize="sm" />
          </Detail>
        )}
        <Detail label={`Membres (${members.length})`}>
          {members.length > 0 ? <MemberBadges members={members} /> : '—'}
        </Detail>
        {!!attachments?.length && (
          <Detail label="Pièces jointes">
            <Attachments of="factions" id={id} attachments={attachments} canEdit={false} />
          </Detail>
        )}
      </Details>
      {actions}
    </Panel>
  );
}
