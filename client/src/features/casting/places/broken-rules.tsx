import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function BrokenRules({ rules }: { rules: { text: string }[] }): ReactNode {
  return rules.map(({ text }, index) => (
    <Text key={index} textStyle="sm" color="fg.error">
      <strong>Règle enfreinte.</strong> {text}
    </Text>
  ));
}
