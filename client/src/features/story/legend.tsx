import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  entries: { mark: ReactNode; meaning: string }[];
}

export function Legend({ label, entries }: Props): ReactNode {
  return (
    <Flex as="ul" aria-label={label} columnGap="4" rowGap="1.5" wrap="wrap" textStyle="sm">
      {entries.map(({ mark, meaning }, index) => (
        <Flex as="li" key={index} gap="1.5" align="center" minW="0" overflowWrap="anywhere">
          {mark}
          {meaning}
        </Flex>
      ))}
    </Flex>
  );
}
