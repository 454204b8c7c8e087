import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Curtain } from '../../shared/layout/curtain';
import { PageTitle } from '../../shared/layout/page-title';
import { Panel } from '../../shared/layout/panel';

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of each page that lets someone in. */
export function StageDoor({ title, lead, children }: Props): ReactNode {
  return (
    <Panel maxW="md" mx="auto" mt={{ md: '6' }} p={{ base: '0', md: '0' }} gap="0" overflow="hidden">
      <PageTitle>{title}</PageTitle>
      <Curtain px="6" py="9" gap="2">
        <Heading as="h1" size="3xl">
          {title}
        </Heading>
        <Text textStyle="sm">{lead}</Text>
      </Curtain>
      <Stack gap="4" p={{ base: '5', md: '7' }}>
        {children}
      </Stack>
    </Panel>
  );
}
