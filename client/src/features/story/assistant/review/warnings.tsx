import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../../../shared/format/text';
import { Disclosure } from '../../../../shared/layout/disclosure';

/** What the checker would find in the story once all that is pending is in it. */
export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Box px="4" rounded="l2" bg="yellow.subtle">
      <Disclosure summary={`${count(warnings.length, 'point')} à vérifier si vous acceptez tout`}>
        <Stack as="ul" gap="1.5" ps="4" listStyleType="disc" textStyle="sm">
          {warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </Stack>
      </Disclosure>
    </Box>
  );
}
