import { useState } from 'react';
import { matchesSearch } from '../format/text';
import { useLocalPage } from './use-local-page';

type LocalSearch<Item> = ReturnType<typeof useLocalPage<Item>> & {
  search: { value: string; onChange: (text: string) => void };
};

/** Searches and pages a list in a dialog, outside the address. */
export function useLocalSearch<Item>(
  items: Item[],
  textOf: (item: Item) => string,
  pageSize: number,
): LocalSearch<Item> {
  const [value, setValue] = useState('');
  const page = useLocalPage(
    items.filter((item) => matchesSearch(textOf(item), value)),
    pageSize,
  );

  function onChange(text: string): void {
    setValue(text);
    page.paging.onChange(1);
  }

  return { ...page, search: { value, onChange } };
}
