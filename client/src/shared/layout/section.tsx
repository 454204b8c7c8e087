import { Flex, Heading, Stack } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: Props): ReactNode {
  const headingId = useId();
  return (
    <Stack as="section" aria-labelledby={headingId} gap="4">
      <Flex gap="3" justify="space-between" align="center" wrap="wrap">
        <Heading id={headingId}>{title}</Heading>
        {actions}
      </Flex>
      {children}
    </Stack>
  );
}
