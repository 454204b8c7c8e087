import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Choice } from '../../../shared/forms/choice';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { SearchBox } from '../../../shared/lists/search-box';
import type { RelationshipFilters } from './use-relationship-filters';

export function FilterBar({ filters }: { filters: RelationshipFilters }): ReactNode {
  const hasFactions = filters.faction.options.length > 1;
  return (
    <Stack gap="3">
      <Flex gap="3" direction={{ base: 'column', lg: 'row' }} lg={{ alignItems: 'end' }}>
        <SearchBox label="Rechercher un nom ou un texte" {...filters.search} />
        <Flex gap="3" w="full" css={{ '& > *': { minW: '0' } }}>
          <Choice label="Personnage" {...filters.character} />
          {hasFactions && <Choice label="Faction" {...filters.faction} />}
        </Flex>
      </Flex>
      <FilterButtons label="Type de relation" {...filters.type} />
    </Stack>
  );
}
