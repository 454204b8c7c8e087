import { Button, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import { SearchBox } from '../../../shared/lists/search-box';
import { useDebounced } from '../../../shared/lists/use-debounced';
import { useAddressBookQuery } from './audience.generated';
import type { MessageValues } from './message-values';
import { ROW_BUTTON } from './row-button';

interface Props {
  eventId: string | null;
  chosen: MessageValues['people'];
  onChange: (chosen: MessageValues['people']) => void;
}

export function PeoplePicker({ eventId, chosen, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const query = useAddressBookQuery({ variables: { eventId, search: useDebounced(search), limit: 8 } });
  const remove = (userId: string): void => onChange(chosen.filter((person) => person.userId !== userId));
  return (
    <Stack gap="2">
      <SearchBox label="Chercher une personne" value={search} onChange={setSearch} />
      <QueryResult query={query}>
        {({ addressBook: { items, total } }) => (
          <>
            <SimpleGrid columns={{ base: 1, md: 2 }} mx="-2.5" textStyle="sm">
              {items.map(({ userId, name }) => (
                <CheckBox
                  key={userId}
                  checked={chosen.some((person) => person.userId === userId)}
                  onChange={({ target }) =>
                    target.checked ? onChange([...chosen, { userId, name }]) : remove(userId)
                  }
                >
                  {name}
                </CheckBox>
              ))}
            </SimpleGrid>
            <Text role="status" textStyle="sm" color="fg.muted">
              {total === 0 && 'Personne ne porte ce nom.'}
              {total > items.length &&
                `${count(total - items.length, 'autre personne', 'autres personnes')}\u00a0: précisez la recherche.`}
            </Text>
          </>
        )}
      </QueryResult>
      <Flex gap="1.5" wrap="wrap" _empty={{ display: 'none' }}>
        {chosen.map(({ userId, name }) => (
          <Button
            key={userId}
            {...ROW_BUTTON}
            variant="subtle"
            colorPalette="accent"
            w="auto"
            maxW="full"
            px="3"
            aria-label={`Retirer ${name}`}
            onClick={() => remove(userId)}
          >
            {name}
            <X />
          </Button>
        ))}
      </Flex>
    </Stack>
  );
}
