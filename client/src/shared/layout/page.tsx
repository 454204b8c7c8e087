import { Flex, Heading, Stack, Text, type StackProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { PageTitle } from './page-title';

interface Props {
  title: string;
  lead?: string;
  /** A `BackLink`. */
  back?: ReactNode;
  actions?: ReactNode;
  maxW?: StackProps['maxW'];
  children: ReactNode;
}

export function Page({ title, lead, back, actions, maxW, children }: Props): ReactNode {
  return (
    <Stack gap={{ base: '6', md: '8' }} maxW={maxW} mx="auto" pt={back ? '0' : { base: '2', md: '4' }}>
      <PageTitle>{title}</PageTitle>
      <Flex gap="4" justify="space-between" align="center" wrap="wrap">
        <Stack minW="0">
          {back}
          <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
            {title}
          </Heading>
          {lead && <Text color="fg.muted">{lead}</Text>}
        </Stack>
        {actions}
      </Flex>
      {children}
    </Stack>
  );
}
