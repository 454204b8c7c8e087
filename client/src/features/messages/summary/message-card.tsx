import { Flex, Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Panel } from '../../../shared/layout/panel';
import { useCentreAddress } from '../use-centre-address';
import { MessageBadges } from './message-badges';
import { subjectOf } from './subject-of';
import type { MessageHeadingFragment } from './summary.generated';

interface Props {
  message: MessageHeadingFragment;
  showsStatus?: boolean;
  children: ReactNode;
}

/** Opens the message's record from edge to edge, except under its own buttons. */
export function MessageCard({ message, showsStatus, children }: Props): ReactNode {
  const { toRecord } = useCentreAddress();
  return (
    <Panel gap="2" pos="relative" textStyle="sm" _hover={{ shadow: 'sm' }}>
      <Flex columnGap="3" rowGap="1" justify="space-between" align="center" wrap="wrap">
        <Link
          asChild
          color="fg"
          textStyle="md"
          fontWeight="semibold"
          textDecoration="none"
          overflowWrap="anywhere"
          _after={{ content: '""', pos: 'absolute', inset: '0' }}
        >
          <RouterLink to={toRecord(message.id)} aria-haspopup="dialog">
            {subjectOf(message)}
          </RouterLink>
        </Link>
        <MessageBadges message={message} showsStatus={showsStatus} />
      </Flex>
      {children}
    </Panel>
  );
}
