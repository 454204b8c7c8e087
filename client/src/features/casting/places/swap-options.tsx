import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Pagination } from '../../../shared/lists/pagination';
import { SearchBox } from '../../../shared/lists/search-box';
import { useLocalSearch } from '../../../shared/lists/use-local-search';
import { NO_CHARACTER } from '../wording';
import { SwapOption } from './swap-option';
import type { SwapOptionFragment } from './swap.generated';

const PAGE_SIZE = 8;

interface Props {
  options: SwapOptionFragment[];
  given: string | undefined;
  onChoose: (option: SwapOptionFragment) => Promise<void>;
}

export function SwapOptions({ options, given, onChoose }: Props): ReactNode {
  const { shown, paging, search } = useLocalSearch(
    options,
    ({ character, holder }) => `${character?.name ?? NO_CHARACTER} ${holder?.name ?? ''}`,
    PAGE_SIZE,
  );
  return (
    <>
      {options.length > PAGE_SIZE && <SearchBox label="Rechercher un nom" {...search} />}
      {shown.length === 0 ? (
        <Text role="status">Aucun personnage ne correspond.</Text>
      ) : (
        <Stack as="ul" aria-label="Rôles possibles" gap="2">
          {shown.map((option) => (
            <SwapOption
              key={option.character?.id ?? ''}
              option={option}
              given={given}
              onChoose={() => onChoose(option)}
            />
          ))}
        </Stack>
      )}
      <Pagination label="Rôles possibles" {...paging} />
    </>
  );
}
