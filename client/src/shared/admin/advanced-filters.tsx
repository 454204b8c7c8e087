import { Badge, Box, Button, Flex, SimpleGrid, Stack } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Panel } from '../layout/panel';
import { SearchBox } from '../lists/search-box';
import { useUrlParameters, useUrlSearch } from '../url/use-url-state';

interface Props {
  searchLabel: string;
  /** The filters' parameters in the address. */
  names: string[];
  children: ReactNode;
}

/** A search box, and the button that unfolds a list's other filters. */
export function AdvancedFilters({ searchLabel, names, children }: Props): ReactNode {
  const [params, update] = useUrlParameters();
  const [search, setSearch] = useUrlSearch();
  const inUse = names.filter((name) => params.get(name));
  const [isOpen, setIsOpen] = useState(inUse.length > 0);
  const panelId = useId();
  const clear = (): void => update(Object.fromEntries(names.map((name) => [name, ''])));

  return (
    <Stack gap="3">
      <Flex gap="3" direction={{ base: 'column', sm: 'row' }}>
        <SearchBox label={searchLabel} value={search} onChange={setSearch} />
        <Button
          variant="outline"
          aria-expanded={isOpen}
          aria-controls={panelId}
          onClick={() => setIsOpen(!isOpen)}
        >
          <SlidersHorizontal />
          Filtres avancés
          {inUse.length > 0 && <Badge variant="solid">{inUse.length}</Badge>}
        </Button>
      </Flex>
      <Box id={panelId} hidden={!isOpen}>
        <Panel>
          <SimpleGrid columns={{ base: 2, lg: 4 }} gap="3" alignItems="end">
            {children}
          </SimpleGrid>
          {inUse.length > 0 && (
            <Button variant="ghost" alignSelf="end" my="-2" onClick={clear}>
              Effacer les filtres
            </Button>
          )}
        </Panel>
      </Box>
    </Stack>
  );
}
