import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { useHiddenReason } from '../../../shared/hidden-event/use-hidden-reason';
import { ButtonLink } from '../../../shared/layout/button-link';
import type { TeamBarFragment } from './team-bar.generated';

export default function HiddenNotice({ event }: { event: TeamBarFragment }): ReactNode {
  const reason = useHiddenReason(event);
  if (reason === undefined) return null;
  return (
    <Notice status="warning" title="Un administrateur a masqué cet événement">
      <Text whiteSpace="pre-line" overflowWrap="anywhere">
        Motif&nbsp;: {reason}
      </Text>
      <Text>Il reste privé jusqu’à ce qu’un administrateur le réaffiche.</Text>
      <ButtonLink to="/contact" variant="outline">
        Nous écrire
      </ButtonLink>
    </Notice>
  );
}
