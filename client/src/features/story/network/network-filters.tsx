import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Choice } from '../../../shared/forms/choice';
import { RELATIONSHIP_TYPES } from '../relationships/types';
import type { NetworkStoryFragment } from './network.generated';
import { TYPES } from './tie-look';
import type { NetworkView } from './use-network-view';

type Props = Pick<NetworkStoryFragment, 'factions'> & { view: NetworkView };

export function NetworkFilters({ factions, view }: Props): ReactNode {
  return (
    <Flex gap="3" maxW="xl" css={{ '& > *': { minW: '0' } }}>
      {factions.length > 0 && (
        <Choice
          label="Faction"
          options={[
            { value: '', label: 'Toutes' },
            ...factions.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={view.factionId}
          onChange={(id) => view.set('faction', id)}
        />
      )}
      <Choice
        label="Type de relation"
        options={[
          { value: '', label: 'Tous' },
          ...TYPES.map((type) => ({ value: type, label: RELATIONSHIP_TYPES[type].label })),
        ]}
        value={view.type}
        onChange={(type) => view.set('type', type)}
      />
    </Flex>
  );
}
