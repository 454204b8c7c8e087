import { Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { PageTitle } from '../../../shared/layout/page-title';

export function EditorHeading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <Flex gap="3" align="center" justify="space-between" wrap="wrap">
      <PageTitle>{title}</PageTitle>
      <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
        {title}
      </Heading>
      {children}
    </Flex>
  );
}
