import type { ReactNode } from 'react';
import { useLastKnown } from './use-last-known';

export const NEW = 'new';

interface Props<Item> {
  editedId: string | undefined;
  items: Item[];
  /** The dialog. It is given no item when one is being added. */
  children: (item?: Item) => ReactNode;
}

/** Keeps a dialog open, with its text, when someone else deletes its item. */
export function ItemEditor<Item extends { id: string }>({
  editedId,
  items,
  children,
}: Props<Item>): ReactNode {
  const item = useLastKnown(items.find(({ id }) => id === editedId));
  if (editedId === NEW) return children();
  return editedId && item && children(item);
}
