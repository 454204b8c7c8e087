import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Headline({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <Stack gap="1">
      <Heading size="lg">{title}</Heading>
      {children && (
        <Text textStyle="sm" color="fg.muted">
          {children}
        </Text>
      )}
    </Stack>
  );
}
