import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Detail } from '../../../../shared/layout/details';

const ADDRESSES = {
  OpenAI: 'https://api.openai.com/v1',
  Ollama: 'http://localhost:11434/v1',
  'llama.cpp': 'http://localhost:8080/v1',
};

export function AddressHints(): ReactNode {
  return (
    <Stack gap="3" p="3" bg="bg.subtle" rounded="l2" textStyle="xs">
      <Flex as="dl" columnGap="8" rowGap="2" wrap="wrap">
        {Object.entries(ADDRESSES).map(([name, address]) => (
          <Detail key={name} label={name}>
            <code>{address}</code>
          </Detail>
        ))}
      </Flex>
      <Text color="fg.muted">
        Par défaut, Ollama n’accorde qu’un petit contexte et coupe les prompts trop longs sans prévenir.
        Augmentez-le avec <code>OLLAMA_CONTEXT_LENGTH</code>, puis reportez la même valeur dans «&nbsp;Taille
        du contexte&nbsp;».
      </Text>
    </Stack>
  );
}
