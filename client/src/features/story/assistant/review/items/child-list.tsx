import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { QUIET } from '../../../../../shared/layout/quiet-button';
import type { ReviewedItemFragment } from '../review.generated';
import { countKinds } from './count-kinds';

const FIRST = 5;
const MORE = 20;

interface Props {
  items: ReviewedItemFragment[];
  children: (item: ReviewedItemFragment) => ReactNode;
}

/** The items that are read under another. A main intrigue can have a hundred. */
export function ChildList({ items, children }: Props): ReactNode {
  const [shown, setShown] = useState(FIRST);
  return (
    <Stack gap="1.5">
      <Text textStyle="sm" fontWeight="semibold">
        {countKinds(items)}
      </Text>
      <Stack as="ul" gap="1.5">
        {items.slice(0, shown).map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </Stack>
      {items.length > shown && (
        <Button {...QUIET} onClick={() => setShown(shown + MORE)}>
          Afficher la suite ({items.length - shown})
        </Button>
      )}
    </Stack>
  );
}
