import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { count } from '../../../shared/format/text';
import { Details } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { StoryText } from '../../../shared/story-text/story-text';
import { CardTitle } from '../card-title';
import { UnsentBadge } from '../editor/unsent-badge';
import { LazyDetails } from '../lazy-details';
import type { IntrigueCardFragment } from './intrigue-card.generated';
import { CourseTexts, PartTexts } from './intrigue-texts';
import { INTRIGUE_TYPES } from './intrigue-values';

interface Props {
  intrigue: IntrigueCardFragment;
  path: string;
  actions: ReactNode;
}

export function IntrigueCard({ intrigue, path, actions }: Props): ReactNode {
  const { title, importance, description, phases, parts } = intrigue;
  const unwritten = parts.filter(({ text }) => !text).length;
  return (
    <Panel gap="2">
      <CardTitle to={path}>{title}</CardTitle>
      <Flex gap="1.5" wrap="wrap">
        <StatusBadge {...INTRIGUE_TYPES[importance]} />
        {phases.length > 0 && <StatusBadge label={count(phases.length, 'phase')} color="gray" />}
        {unwritten > 0 && <StatusBadge label={`${count(unwritten, 'texte')} à écrire`} color="yellow" />}
        {intrigue.isGenerated && <AiBadge />}
        <UnsentBadge itemId={intrigue.id} />
      </Flex>
      {description && <StoryText text={description} fontSize="sm" color="fg.muted" />}
      <Text textStyle="sm" fontWeight="medium">
        {parts.length > 0
          ? parts.map(({ character }) => character.name).join(' · ')
          : 'Aucun personnage impliqué'}
      </Text>
      <LazyDetails>
        <Details>
          <PartTexts intrigue={intrigue} />
          <CourseTexts intrigue={intrigue} />
        </Details>
      </LazyDetails>
      {actions}
    </Panel>
  );
}
