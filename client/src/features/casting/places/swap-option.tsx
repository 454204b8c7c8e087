import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { quote } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { NO_CHARACTER, signed } from '../wording';
import { BrokenRules } from './broken-rules';
import { RankBadge } from './rank-badge';
import type { SwapOptionFragment } from './swap.generated';

interface Props {
  option: SwapOptionFragment;
  /** The character that its holder would get in exchange. */
  given: string | undefined;
  onChoose: () => Promise<void>;
}

export function SwapOption({ option, given, onChoose }: Props): ReactNode {
  const { character, holder, rank, costChange, brokenRules } = option;
  const name = character?.name ?? NO_CHARACTER;
  const exchange = given ? `recevrait ${quote(given)}` : 'resterait sans personnage';
  return (
    <Panel as="li" flexDirection="row" flexWrap="wrap" alignItems="center" gap="2" p={{ base: '3', md: '3' }}>
      <Stack gap="1" flex="1" minW="0">
        <Text fontWeight="semibold">{name}</Text>
        <Flex gap="1.5" wrap="wrap">
          {character && <RankBadge rank={rank} />}
          {costChange === 0 ? (
            <StatusBadge label="Même coût" color="gray" />
          ) : (
            <StatusBadge label={`Coût ${signed(costChange)}`} color={costChange > 0 ? 'yellow' : 'green'} />
          )}
        </Flex>
        {character && (
          <Text textStyle="sm" color="fg.muted">
            {holder ? `${holder.name} ${exchange}.` : 'Ce personnage est libre.'}
          </Text>
        )}
        <BrokenRules rules={brokenRules} />
      </Stack>
      <ActionButton
        variant="outline"
        colorPalette="accent"
        aria-label={`Choisir\u00a0: ${name}`}
        perform={onChoose}
      >
        Choisir
      </ActionButton>
    </Panel>
  );
}
