import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { matchesSearch } from '../../../shared/format/text';
import { Pagination } from '../../../shared/lists/pagination';
import { SearchBox } from '../../../shared/lists/search-box';
import { useLocalPage } from '../../../shared/lists/use-local-page';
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
  const [search, setSearch] = useState('');
  const found = options.filter(({ character, holder }) =>
    matchesSearch(`${character?.name ?? NO_CHARACTER} ${holder?.name ?? ''}`, search),
  );
  const { shown, paging } = useLocalPage(found, PAGE_SIZE);
  return (
    <>
      {options.length > PAGE_SIZE && (
        <SearchBox
          label="Chercher un nom"
          value={search}
          onChange={(text) => {
            setSearch(text);
            paging.onChange(1);
          }}
        />
      )}
      {found.length === 0 ? (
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
