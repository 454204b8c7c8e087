import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Step({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack gap="3">
      <div>
        <Heading as="h3" size="md">
          {title}
        </Heading>
        <Text textStyle="sm">{text}</Text>
      </div>
      {children}
    </Stack>
  );
}
