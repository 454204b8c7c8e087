import { Flex, HStack, Spinner, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { SECONDARY } from '../looks';
import type { ProposedCastFragment } from './proposal.generated';
import { useDiscard } from './use-discard';

export function Running({ proposal }: { proposal: ProposedCastFragment }): ReactNode {
  const discard = useDiscard(proposal.id);
  return (
    <Panel>
      <HStack role="status" gap="3" fontWeight="semibold">
        <Spinner color="accent.fg" />
        Calcul en cours…
      </HStack>
      <Text textStyle="sm" color="fg.muted">
        Une fois commencé, il dure au plus {count(proposal.timeLimitSeconds, 'seconde')}. Vous pouvez quitter
        cette page&nbsp;: la proposition vous attendra ici.
      </Text>
      <Flex wrap="wrap">
        <ActionButton {...SECONDARY} perform={discard}>
          Annuler le calcul
        </ActionButton>
      </Flex>
    </Panel>
  );
}
