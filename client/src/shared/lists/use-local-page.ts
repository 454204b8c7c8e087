import { useState } from 'react';

interface LocalPage<Item> {
  shown: Item[];
  /** For `Pagination`. */
  paging: { page: number; pageCount: number; onChange: (page: number) => void };
}

/** Pages a list in a dialog or a form, where the URL must not change. */
export function useLocalPage<Item>(items: Item[], size: number): LocalPage<Item> {
  const [askedPage, onChange] = useState(1);
  const pageCount = Math.max(Math.ceil(items.length / size), 1);
  const page = Math.min(askedPage, pageCount);
  return { shown: items.slice((page - 1) * size, page * size), paging: { page, pageCount, onChange } };
}
