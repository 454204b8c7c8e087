import { Badge, Box, chakra, Flex, Text } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prose } from '../../shared/layout/prose';
import type { FaqItemFragment } from './faq-item.generated';

export function FaqItem({ entry }: { entry: FaqItemFragment }): ReactNode {
  return (
    <chakra.details bg="bg.panel" borderWidth="1px" rounded="l3">
      <chakra.summary
        display="flex"
        alignItems="center"
        gap="3"
        p="4"
        rounded="l3"
        cursor="pointer"
        focusVisibleRing="outside"
        css={{ '&::-webkit-details-marker': { display: 'none' }, '[open] > & svg': { rotate: '180deg' } }}
      >
        <Flex
          as="span"
          flex="1"
          gap="2"
          direction={{ base: 'column', sm: 'row' }}
          align="start"
          justify="space-between"
        >
          <Text as="span" fontWeight="semibold">
            {entry.question}
          </Text>
          <Badge colorPalette="gray">{entry.category}</Badge>
        </Flex>
        <Box as="span" color="accent.fg">
          <ChevronDown size={20} />
        </Box>
      </chakra.summary>
      <Prose text={entry.answer} px="4" pb="4" />
    </chakra.details>
  );
}
