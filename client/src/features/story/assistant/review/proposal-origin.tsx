import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../../shared/ai-badge';
import type { ProposalOriginFragment } from './proposal-origin.generated';

/** What wrote it, and for whom. */
export function ProposalOrigin({ proposal }: { proposal: ProposalOriginFragment }): ReactNode {
  const { engine, author } = proposal;
  return (
    <Text textStyle="sm" color="fg.muted">
      {engine.provider !== 'BUILT_IN' && <AiBadge />} {engine.label}&nbsp;· demandé par {author.displayName}
    </Text>
  );
}
