import { Text, type TextProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ReviewedItemFragment } from '../review.generated';
import { countKinds } from './count-kinds';

/** Says what else a button takes along. */
export function Companions({
  lead,
  items,
  ...look
}: TextProps & { lead: string; items: ReviewedItemFragment[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <Text w="full" textStyle="sm" color="fg.muted" {...look}>
      {lead} {countKinds(items)}.
    </Text>
  );
}
