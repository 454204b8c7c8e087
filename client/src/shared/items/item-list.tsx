import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../layout/panel';

interface Props<Item> {
  label: string;
  items: Item[];
  empty: string;
  children: (item: Item, index: number) => ReactNode;
}

/** One of several lists on a screen, so an empty one takes little room. */
export function ItemList<Item extends { id: string }>({
  label,
  items,
  empty,
  children,
}: Props<Item>): ReactNode {
  if (items.length === 0) {
    return (
      <Text p="4" textStyle="sm" color="fg.muted" border="1px dashed {colors.gray.border}" rounded="l3">
        {empty}
      </Text>
    );
  }
  return (
    <Stack as="ol" aria-label={label} gap="2.5">
      {items.map((item, index) => (
        <Panel as="li" key={item.id} id={item.id} gap="2">
          {children(item, index)}
        </Panel>
      ))}
    </Stack>
  );
}
