import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { StatusBadge } from '../../../shared/layout/status-badge';
import type { LimitsCardFragment } from './limits-card.generated';

const FEW = 2;

/** An admin has no quota. */
export function LimitsCard({ quota }: { quota: LimitsCardFragment | null }): ReactNode {
  return (
    <Panel as="section" aria-label="Limites de création" gap="1" py="3" md={{ py: '3' }} textStyle="sm">
      <Flex gap="3" align="center" justify="space-between">
        <Text fontWeight="semibold">Limites de création</Text>
        {quota ? (
          <StatusBadge
            label={`${count(quota.created, 'créé')} sur ${quota.monthlyLimit}`}
            color={quota.remaining === 0 ? 'red' : quota.remaining <= FEW ? 'yellow' : 'green'}
          />
        ) : (
          <StatusBadge label="Sans limite" color="green" />
        )}
      </Flex>
      {quota && (
        <Text color="fg.muted">
          {quota.message}
          {quota.remaining > 0 && ` Réinitialisation dans ${count(quota.daysUntilReset, 'jour')}.`}
        </Text>
      )}
    </Panel>
  );
}
