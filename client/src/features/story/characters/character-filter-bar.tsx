import { Button, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { Choice } from '../../../shared/forms/choice';
import { QUIET } from '../../../shared/layout/quiet-button';
import { SearchBox } from '../../../shared/lists/search-box';
import type { CharacterFilters } from './use-character-filters';

export function CharacterFilterBar({ filters }: { filters: CharacterFilters }): ReactNode {
  const { search, choices, found, clear } = filters;
  const chosen = choices.filter(({ value }) => value !== '').length;
  const [isOpen, setIsOpen] = useState(chosen > 0);
  return (
    <Stack gap="3">
      <Flex gap="2">
        <SearchBox label="Rechercher un personnage" shortLabel="Rechercher" {...search} />
        <Button
          variant="outline"
          colorPalette="gray"
          px="3"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          <SlidersHorizontal />
          Filtres{chosen > 0 && ` (${chosen})`}
        </Button>
      </Flex>
      {isOpen && (
        <SimpleGrid columns={{ base: 2, lg: 3, xl: 6 }} gap="3">
          {choices.map(({ name, label, options, value, onChange }) => (
            <Choice key={name} label={label} options={options} value={value} onChange={onChange} />
          ))}
        </SimpleGrid>
      )}
      {(chosen > 0 || search.value !== '') && (
        <Flex align="center" justify="space-between">
          <Text role="status" textStyle="sm">
            {count(found.length, 'résultat')}
          </Text>
          <Button {...QUIET} onClick={clear}>
            Tout afficher
          </Button>
        </Flex>
      )}
    </Stack>
  );
}
