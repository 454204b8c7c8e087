import { Flex, Stack } from '@chakra-ui/react';
import { Globe, Lock } from 'lucide-react';
import type { ReactNode } from 'react';

/** Tells the texts that are meant for the public from those that are not. */
export function Audience({ isPublic, children }: { isPublic: boolean; children: ReactNode }): ReactNode {
  const color = isPublic ? 'green.fg' : 'accent.fg';
  return (
    <Stack gap="2" ps="3" borderStartWidth="2px" borderColor={color}>
      <Flex gap="1.5" align="center" textStyle="xs" fontWeight="semibold" color={color}>
        {isPublic ? <Globe size={14} /> : <Lock size={14} />}
        {isPublic ? 'Pour le public' : 'Caché au public'}
      </Flex>
      {children}
    </Stack>
  );
}
