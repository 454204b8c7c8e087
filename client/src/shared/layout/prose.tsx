import { Stack, Text, type StackProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** What a user wrote, as plain text that keeps its paragraphs and line breaks. */
export function Prose({ text, ...look }: StackProps & { text: string }): ReactNode {
  return (
    <Stack gap="0.75em" lineHeight="1.65" minW="0" {...look}>
      {text
        .trim()
        .split(/\n\s*\n/)
        .map((paragraph, index) => (
          <Text key={index} whiteSpace="pre-line">
            {paragraph}
          </Text>
        ))}
    </Stack>
  );
}
