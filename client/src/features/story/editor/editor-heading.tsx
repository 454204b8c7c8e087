import { Flex, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AiBadge } from '../../../shared/ai-badge';
import { PageTitle } from '../../../shared/layout/page-title';

interface Props {
  title: string;
  isGenerated?: boolean | null;
  children?: ReactNode;
}

export function EditorHeading({ title, isGenerated, children }: Props): ReactNode {
  return (
    <Flex gap="3" align="center" justify="space-between" wrap="wrap">
      <PageTitle>{title}</PageTitle>
      <Flex columnGap="3" rowGap="1" align="center" wrap="wrap" minW="0">
        <Heading as="h1" size={{ base: '2xl', md: '4xl' }}>
          {title}
        </Heading>
        {isGenerated && <AiBadge />}
      </Flex>
      {children}
    </Flex>
  );
}
