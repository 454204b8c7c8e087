import { Stack } from '@chakra-ui/react';
import { useRef, type ReactNode } from 'react';
import { useUrlPage } from '../url/use-url-state';
import { Pagination } from './pagination';

interface Props<Item> {
  label: string;
  items: Item[];
  pageSize?: number;
  /** Tells apart the lists that share a screen. */
  pageName?: string;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** Shows a list that came whole, one page at a time. The page is in the URL. */
export function PagedList<Item extends { id: string }>({
  label,
  items,
  pageSize = 20,
  pageName,
  empty,
  children,
}: Props<Item>): ReactNode {
  const [askedPage, setPage] = useUrlPage(pageName);
  const top = useRef<HTMLDivElement>(null);
  if (items.length === 0) return empty;

  const pageCount = Math.ceil(items.length / pageSize);
  const page = Math.min(askedPage, pageCount);

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView();
  }

  return (
    <Stack ref={top} gap="5">
      <Stack as="ul" aria-label={label} gap="2.5">
        {items.slice((page - 1) * pageSize, page * pageSize).map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </Stack>
      <Pagination label={label} page={page} pageCount={pageCount} onChange={turnTo} />
    </Stack>
  );
}
