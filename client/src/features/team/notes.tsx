import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Notes({ notes }: { notes: string | null | undefined }): ReactNode {
  return (
    notes && (
      <Text my="1" ps="2" borderStartWidth="2px" borderColor="accent.muted" whiteSpace="pre-line">
        {notes}
      </Text>
    )
  );
}
