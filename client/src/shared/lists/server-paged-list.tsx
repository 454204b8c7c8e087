import { Button, Stack } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state';
import { useUrlPage } from '../url/use-url-state';
import { Pagination } from './pagination';

export interface Paging {
  variables: { page: number; limit: number };
  setPage: (page: number) => void;
}

/** The page to ask the server for, kept in the URL. `list` tells apart the lists that share a screen. */
export function usePaging({ list, limit = 20 }: { list?: string; limit?: number } = {}): Paging {
  const [page, setPage] = useUrlPage(list);
  return { variables: { page, limit }, setPage };
}

interface Props<Item> {
  label: string;
  page: { items: Item[]; total: number };
  paging: Paging;
  empty?: ReactNode;
  /** Shown instead of the list of items, such as a table of them. */
  table?: ReactNode;
  children: (item: Item) => ReactNode;
}

/** Shows the page that the server sent, and the way to the others. */
export function ServerPagedList<Item extends { id: string }>({
  label,
  page: { items, total },
  paging: {
    variables: { page, limit },
    setPage,
  },
  empty,
  table,
  children,
}: Props<Item>): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  if (total === 0) return empty;
  if (items.length === 0) {
    return (
      <EmptyState icon={SearchX} title="Cette page de la liste est vide">
        <Button onClick={() => setPage(1)}>Revenir à la première page</Button>
      </EmptyState>
    );
  }

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView();
  }

  return (
    <Stack ref={top} gap="5">
      {table ?? (
        <Stack as="ul" aria-label={label} gap="2.5">
          {items.map((item) => (
            <li key={item.id}>{children(item)}</li>
          ))}
        </Stack>
      )}
      <Pagination label={label} page={page} pageCount={Math.ceil(total / limit)} onChange={turnTo} />
    </Stack>
  );
}
