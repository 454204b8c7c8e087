import { Button, Flex, Input as TextInput, Stack, Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useController, type FieldValues } from 'react-hook-form';
import { QueryResult } from '../feedback/query-result';
import { FieldFrame, type FieldProps } from '../forms/field-frame';
import { useDebounced } from '../lists/use-debounced';

interface Match {
  id: string;
  name: string;
  detail?: string | null;
}

export type SearchResult<Data> = Parameters<typeof QueryResult<Data>>[0]['query'];

interface Props<Values extends FieldValues, Input, Data> extends FieldProps<Values, Input> {
  placeholder: string;
  /** Names a value that was not picked here, such as the form's first one. */
  givenName: string;
  useSearch: (search: string) => SearchResult<Data>;
  matchesOf: (data: Data) => { matches: Match[]; total: number };
}

function MatchName({ name, detail }: Match): ReactNode {
  return (
    <Text as="span" minW="0" overflowWrap="anywhere">
      {name}
      <Text as="span" display="block" textStyle="sm" fontWeight="normal" color="fg.muted">
        {detail}
      </Text>
    </Text>
  );
}

/** Picks one row of a list that is too long for a menu. Its value is that row's id, or an empty string. */
export function SearchField<Values extends FieldValues, Input, Data>({
  control,
  name,
  placeholder,
  givenName,
  useSearch,
  matchesOf,
  ...wording
}: Props<Values, Input, Data>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<Match>();
  const id: string = field.value;
  const chosen = picked?.id === id ? picked : { id, name: givenName };
  const search = useDebounced(typed.trim());
  const query = useSearch(search);

  const focusable = useRef<HTMLElement>(null);

  function attach(element: HTMLElement | null): void {
    focusable.current = element;
    field.ref(element);
  }

  function choose(match?: Match): void {
    // The pressed button leaves the page, so the focus goes to what replaces it.
    flushSync(() => {
      setPicked(match);
      field.onChange(match?.id ?? '');
    });
    focusable.current?.focus();
  }

  function list(data: Data): ReactNode {
    const { matches, total } = matchesOf(data);
    return (
      <Stack gap="1.5" w="full">
        {matches.map((match) => (
          <Button
            key={match.id}
            variant="outline"
            colorPalette="gray"
            h="auto"
            py="2"
            justifyContent="start"
            textAlign="start"
            whiteSpace="normal"
            onClick={() => choose(match)}
          >
            <MatchName {...match} />
          </Button>
        ))}
        <Text role="status" textStyle="sm" color="fg.muted">
          {total === 0 && 'Aucun résultat.'}
          {total > matches.length && 'Précisez la recherche pour voir les autres résultats.'}
        </Text>
      </Stack>
    );
  }

  const undo = wording.required ? 'Changer' : 'Retirer';
  return (
    <FieldFrame {...wording} error={fieldState.error}>
      {id ? (
        <Flex
          w="full"
          gap="3"
          align="center"
          justify="space-between"
          ps="3"
          py="1"
          pe="1"
          borderWidth="1px"
          rounded="l2"
        >
          <MatchName {...chosen} />
          <Button ref={attach} variant="ghost" aria-label={`${undo} ${chosen.name}`} onClick={() => choose()}>
            {undo}
          </Button>
        </Flex>
      ) : (
        <>
          <TextInput
            ref={attach}
            type="search"
            placeholder={placeholder}
            value={typed}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
            // The form is not ready to be sent while its search is being typed.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          {search !== '' && <QueryResult query={query}>{list}</QueryResult>}
        </>
      )}
    </FieldFrame>
  );
}
