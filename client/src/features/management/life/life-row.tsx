import { Box, Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  text: string;
  children?: ReactNode;
}

/** Something that can happen to an event: what it means, and its buttons. */
export function LifeRow({ title, text, children }: Props): ReactNode {
  return (
    <Flex gap="3" py="4" direction={{ base: 'column', sm: 'row' }} align={{ sm: 'center' }}>
      <Box flex="1" minW="0">
        <Heading as="h3" size="md">
          {title}
        </Heading>
        <Text textStyle="sm" color="fg.muted" whiteSpace="pre-line">
          {text}
        </Text>
      </Box>
      <Flex gap="2" direction="column" minW={{ sm: '56' }} _empty={{ display: 'none' }}>
        {children}
      </Flex>
    </Flex>
  );
}
